import { describe, expect, it } from "vitest";
import { boot } from "../../cli/testing/index.ts";
import { counter, SNAKE, writeGame } from "../own/games.js";
import { sweep } from "../support/depth.js";
import { play } from "../support/handheld.js";
import { TESTED_SIZES } from "../support/set-ups.js";
import { tetrisSaves } from "../support/tetris.js";
import { gamesWith } from "../support/tour.js";

const GAMES = ["Classic", "Silver", "Modern", "Numbers", "Picture", "Link"];
const STOCK = ["esp32-ili9341", "esp32s3-st7789", "esp32-ssd1306", "pixljs", "cyd", "banglejs2"];
const LOST = { well: Array(20).fill("....##...."), piece: "O", row: -2, column: 4, score: 1234 };

function pause(handheld) {
  if (handheld.board.buttons.includes("menu")) return handheld.tap("menu");
  return handheld.do(`wait 400, touch ${handheld.picture().width - 10} 10`);
}

describe.each([...STOCK, ...TESTED_SIZES.map(({ name }) => name)])("on %s", (board) => {
  it("reaches rows above and below, in any letter case, and by the label without its value", async () => {
    const handheld = await play(board);
    const games = board === "pixljs" ? ["Classic", "Modern"] : GAMES;
    expect(handheld.rows().slice(0, games.length)).toEqual(games);
    handheld.do(`choose ${games.at(-1).toUpperCase()}, choose quit, choose Modern`);
    const rows = handheld.rows();
    expect(rows).toEqual(expect.arrayContaining(["Play", "Mode", "Start level", "Controls", "Quit"]));
    expect(handheld.choose("mode").shows("Sprint")).toBe(true);
    expect(() => handheld.choose("Mode Sprint")).toThrow(`Use one of ${rows.join(", ")}.`);
    expect(() => handheld.choose("Play").rows()).toThrow("shows no menu");
    expect(pause(handheld).rows()).toEqual(expect.arrayContaining(["Resume", "New game"]));
  });

  it("refuses a dimmed row, but lists it", async () => {
    const handheld = pause(
      (await play(board, gamesWith(board, "numbers"))).do("choose Numbers, choose Play, wait 2000"),
    );
    expect(handheld.rows()).toContain("Undo");
    expect(() => handheld.choose("undo")).toThrow('"Undo" is dimmed');
  });
});

it("leaves the pointer on its row after listing the rows", async () => {
  const handheld = (await play("esp32-ssd1306")).tap("down down");
  handheld.rows();
  expect(handheld.tap("ok").shows("Marathon")).toBe(true);
});

it("says that a watch has locked", async () => {
  const handheld = (await play("banglejs2")).advance(11_000);
  expect(() => handheld.choose("Modern")).toThrow("locked");
  expect(() => handheld.choose("Records")).toThrow("locked");
  expect(handheld.tap("menu").choose("Modern").shows("Marathon")).toBe(true);
});

it.each(["esp32-ili9341", "esp32-ssd1306", "64x128", "cyd", "banglejs2"])(
  "presses the rows of an ending on %s",
  async (board) => {
    async function ended() {
      const handheld = await play(board, { saves: tetrisSaves("modern", LOST) });
      handheld.do("choose Modern, choose Resume");
      for (let waits = 0; waits < 50 && !handheld.shows("Sign"); waits++) handheld.advance(200);
      return handheld;
    }
    const handheld = await ended();
    expect(() => handheld.choose("Stay")).toThrow("Use one of Sign, Again, New game, Records, Quit.");
    expect(handheld.choose("quit").rows()).toContain("Classic");
    expect(pause((await ended()).choose("Again")).rows()).toContain("Resume");
  },
);

it.each(sweep(["64x128"], ["cyd", "banglejs2", "64x128"]))(
  "reads an author's long and odd labels on %s",
  async (board) => {
    const actions = ["Turn the whole well over", '1 "x", 2/3'];
    const source = counter().replace("draw,", `draw, actions: ${JSON.stringify(actions)},`);
    const games = writeGame("wordy", { "index.ts": source });
    const handheld = await play(board, { games, start: "wordy" });
    for (const [index, action] of actions.entries())
      expect(
        pause(handheld)
          .choose(action)
          .shows(`Count ${index + 1}`),
      ).toBe(true);
  },
);

it("serves an author's tests", async () => {
  const game = await boot(SNAKE, { board: "esp32-ssd1306", set: ["deal=7"] });
  expect(game.wait(9000).choose("same deal again").shows("Game over!")).toBe(false);
  expect(game.tap("menu").choose("New game").shows("Speed")).toBe(true);
});
