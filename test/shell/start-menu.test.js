import { describe, expect, it } from "vitest";
import { BRICKS } from "../own/games.js";
import { play } from "../support/handheld.js";
import { findText, pixelAt } from "../support/read-screen.js";
import { tetrisSaves } from "../support/tetris.js";

/** The pixels of a strip across the screen, level with a text. */
function stripAt(handheld, text, [from, to]) {
  const picture = handheld.picture();
  const { y } = findText(picture, text);
  return Array.from({ length: 7 * (to - from) }, (_, at) =>
    pixelAt(picture, from + Math.floor(at / 7), y + (at % 7)),
  );
}

describe.each([
  ["esp32-ili9341", [2, 22], [160, 174]],
  ["esp32-ssd1306", [0, 9], [110, 119]],
  ["banglejs2", [0, 17], [150, 160]],
])("on %s", (board, icons, marks) => {
  it("says which games are Tetris, and gives each game an icon of its own", async () => {
    const handheld = await play(board);
    expect(handheld.shows("Tetris")).toBe(true);
    const strips = ["Silver", "Modern", "Numbers", "Picture"].map((title) =>
      stripAt(handheld, title, icons).join(),
    );
    expect(new Set(strips).size).toBe(4);
  });

  it("marks only the game that is unfinished", async () => {
    const [fresh, saved] = [
      await play(board),
      await play(board, { saves: tetrisSaves("modern", { piece: "T" }) }),
    ];
    expect(stripAt(saved, "Modern", marks)).not.toEqual(stripAt(fresh, "Modern", marks));
    expect(stripAt(saved, "Silver", marks)).toEqual(stripAt(fresh, "Silver", marks));
  });
});

it("a large screen shows the chosen game's best result, and no other window leaves a scrap of that", async () => {
  const handheld = await play("esp32-ili9341", { saves: { "modern.table1": { times: [83400] } } });
  expect(handheld.shows("No best yet")).toBe(true);
  expect(handheld.do("tap down, tap down, wait 300").shows("Best 1:23.4")).toBe(true);
  // The cover's timer must not draw over the next screen.
  const quick = handheld.do("tap up, tap down, tap ok, wait 500").picture();
  const desktop = pixelAt(quick, 0, 0);
  for (let y = 0; y < 214; y++) for (let x = 297; x < 320; x++) expect(pixelAt(quick, x, y)).toBe(desktop);
});

it("Sound is Music, Off or Effects, and lasts", async () => {
  const handheld = await play("esp32-ssd1306", { games: BRICKS });
  function heard() {
    const tones = [];
    handheld.boot().choose("Bricks");
    if (handheld.shows("Resume")) handheld.do("choose New game, choose Yes");
    handheld.board.onTone = (hertz) => hertz && tones.push(hertz);
    const music = (handheld.advance(1000), tones.splice(0).length);
    handheld.do("tap up, wait 2000, tap menu, choose Quit");
    return [music > 0, tones.length > 0];
  }
  const outcomes = [0, 1, 2].map(() => [heard(), handheld.choose("Sound")][0]);
  expect(outcomes).toEqual([
    [true, true],
    [false, false],
    [false, true],
  ]);
});
