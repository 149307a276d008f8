// Ultra, Dig, the soft drop's speed and the figures at the end.
import { describe, expect, it } from "vitest";
import { play } from "../../support/handheld.js";
import { unfinishedGame } from "../../support/saves.js";
import { playFrom, stateOf } from "../../support/tetris.js";

const [MARATHON, ULTRA, DIG] = [0, 2, 3];
const withGarbage = (rows) => [-1, 0, 0, 0, 0, 0, 0, 0, rows];

describe.each(["pico-ssd1306", "pixljs"])("on %s", (board) => {
  it("Ultra ends after two minutes of play, whatever the pauses, and competes by its score", async () => {
    const saves = {
      "modern.unfinished": unfinishedGame(
        ["", 0, 76, 500, 0, [4, 4, 4], [-1, 0, 0, 0, 0, 0, 0], 0],
        [ULTRA, 0, 2, 1],
        110_000,
      ),
    };
    const handheld = (await play(board, { start: "modern", saves })).tap("ok").advance(600 + 4000);
    expect(handheld.shows("0:06")).toBe(true);
    handheld
      .tap("menu")
      .advance(60_000)
      .tap("menu")
      .advance(600 + 5500);
    expect(handheld.saved("modern.table2")).toBeUndefined();
    expect(handheld.advance(2000).shows("Time is up! 500")).toBe(true);
    expect([handheld.saved("modern.table2").scores, handheld.shows("Time 2:00")]).toEqual([[500], true]);
  });

  it("Dig starts with ten rows, each with one hole, and no two holes in line", async () => {
    for (let seed = 1; seed <= 20; seed++) {
      const { well } = stateOf(await play(board, { start: "modern", set: ["mode=dig"], seed }), "modern");
      expect(well.map((row) => row.replaceAll("#", ""))).toEqual(Array(10).fill("."));
      expect(new Set(well.map((row) => row.indexOf("."))).size).toBe(10);
    }
  });

  it("Dig counts only rows of garbage, and is won by its time", async () => {
    const position = {
      well: [".#########", ".#########", "#.########"],
      piece: "I1",
      column: -2,
      next: [..."IOOO"],
    };
    const handheld = await playFrom(board, "modern", {
      ...position,
      settings: [DIG, 0, 2, 1],
      own: withGarbage(2),
      lines: 45,
      playedMs: 1000,
    });
    expect(stateOf(handheld.tap("ok"), "modern").own[8]).toBe(1);
    handheld.tap("up left left left left ok").advance(2000);
    expect(handheld.shows("Finished!")).toBe(true);
    expect(handheld.saved("modern.table3")).toMatchObject({ scores: [], times: [expect.any(Number)] });
  });

  it("a game ends on its figures, which outlast a power cut", async () => {
    const well = [...Array(11).fill("...####..."), ...Array(8).fill(".#########")];
    const handheld = await playFrom(board, "modern", {
      well,
      piece: "I1",
      column: -2,
      next: [..."IOOOOOOOO"],
      settings: [MARATHON, 0, 2, 1],
    });
    handheld.tap("ok up left left left left left ok menu").boot().tap("ok").advance(700);
    handheld.tap("ok ok ok ok ok ok").advance(5000);
    for (const figure of [
      "Lines 8",
      "Level 1",
      "Tetrises 2",
      "Combo 1",
      "T-spins 0",
      "Pieces 7",
      " a sec",
      "Time 0:0",
    ])
      expect(handheld.shows(figure.trim()), figure).toBe(true);
  });

  it.each([
    [0, 7],
    [1, 14],
    [2, 18],
    [3, 18],
  ])("with soft drop setting %i, half a second of Down lowers the piece %i rows", async (choice, rows) => {
    const handheld = await playFrom(board, "modern", { piece: "O", settings: [MARATHON, 0, 2, 1, choice] });
    // Pixl.js first waits for the second button of a chord.
    const heldMs = (choice === 3 ? 30 : 500) + (board === "pixljs" ? 50 : 0);
    expect(stateOf(handheld.do(`press down, wait ${heldMs}, release down, wait 20`), "modern").row).toBe(
      rows,
    );
  });
});

it("Ultra's time running out sounds as a win, and a full well as a loss", async () => {
  const tuneAtEnd = async (position) => {
    const handheld = await playFrom("pico-ssd1306", "modern", { settings: [ULTRA, 0, 2, 1], ...position });
    const pitches = [];
    handheld.board.onTone = (hertz) => hertz && hertz !== pitches.at(-1) && pitches.push(hertz);
    handheld.advance(2000);
    // A win's tune ends by rising, and a loss's by falling.
    return Math.sign(pitches.at(-1) - pitches.at(-2));
  };
  expect(await tuneAtEnd({ piece: "O", playedMs: 119_500 })).toBe(1);
  const full = { well: Array(20).fill("##........"), piece: "O", column: 0, row: -2, playedMs: 1000 };
  expect(await tuneAtEnd(full)).toBe(-1);
});
