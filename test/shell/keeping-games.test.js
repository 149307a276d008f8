// No single press or touch destroys a game.
import { describe, expect, it } from "vitest";
import { sweep } from "../support/depth.js";
import { play } from "../support/handheld.js";
import { GAMES } from "../support/random-input.js";
import { findText } from "../support/read-screen.js";
import { seeded } from "../support/seeded.js";
import { nearlyOver, playFrom, stateOf, tetrisSaves } from "../support/tetris.js";

const SAVED = tetrisSaves("modern", { piece: "T", score: 700 });
const QUESTION = "Give up this game?";

/** One press or gesture, or a way to New game. Menu is frequent, so that most of the time is spent in menus. */
function stir(handheld, game, random) {
  const { buttons } = handheld.board;
  const { width, height } = handheld.picture();
  const point = () => `${random(width)} ${random(height)}`;
  // Random touches would never get out of a calibration.
  if (handheld.shows("Calibrate")) return handheld.choose(game);
  if (!random(8) && handheld.shows("Resume")) return handheld.choose("New game");
  if (!random(4) && handheld.shows("Play")) return handheld.choose("Play");
  if (buttons.includes("ok"))
    return handheld.tap(["menu", "ok", "ok", "down", "down", "up", "left", "x"][random(8)]);
  if (!random(5)) return handheld.do(buttons.length ? "tap menu" : "touch 300 10");
  return handheld.do(random(4) ? `touch ${point()}` : `drag ${point()} ${point()}`);
}

describe.each(sweep(["esp32-ssd1306", "cyd"], ["esp32-ssd1306", "esp32-ili9341", "cyd", "banglejs2"]))(
  "on %s",
  (board) => {
    it.each(sweep(["classic", "link"], GAMES))(
      "random input loses %s only to an ending or to a yes",
      async (game) => {
        const handheld = await play(board, { start: game, games: game });
        const random = seeded(GAMES.indexOf(game) + 3);
        let playedMs;
        let questions = 0;
        /** Undefined if there is no unfinished game. A new one's time starts again from 0. */
        const playedNow = () => (handheld.board.warnOfExit(), handheld.saved(`${game}.unfinished`)?.[0]);
        for (let input = 0; input < 400; input++) {
          const wasAsked = handheld.shows(QUESTION);
          questions += wasAsked;
          const now = (stir(handheld, game, random).advance(random(400)), playedNow());
          if (playedMs !== undefined && !(now >= playedMs) && !wasAsked) {
            handheld.advance(3200);
            expect(
              ["Game Over!", "Time is up!", "Cleared!", "Solved!", "Finished!"].some((text) =>
                handheld.shows(text),
              ),
              `input ${input}`,
            ).toBe(true);
          }
          playedMs = now;
        }
        expect(questions).toBeGreaterThan(0);
      },
    );
  },
);

it.each(["New game", "Same deal again"])("%s asks first, and a double press answers No", async (row) => {
  const handheld = await play("esp32-ssd1306", { start: "modern" });
  const before = handheld.do("tap ok, tap menu").saved("modern.unfinished");
  handheld.choose(row);
  if (handheld.shows("Play")) handheld.tap("ok");
  expect(handheld.shows(QUESTION)).toBe(true);
  expect(handheld.tap("ok").shows("Resume")).toBe(true);
  expect(handheld.saved("modern.unfinished")).toEqual(before);
});

describe("a touch", () => {
  const paused = async () => {
    const handheld = (await play("cyd", { start: "modern", saves: SAVED })).advance(400);
    return [handheld, findText(handheld.picture(), "Resume")];
  };

  it.each([
    ["beside the window", ({ y }) => `touch 20 ${y + 4}`],
    ["that drags a little", ({ x, y }) => `drag ${x} ${y + 2} ${x} ${y + 14}`],
    ["that drags along the row", ({ x, y }) => `drag ${x} ${y + 4} ${x + 60} ${y + 4}`],
    [
      "that drags away and back",
      ({ x, y }) =>
        `finger ${x} ${y}, wait 50, finger ${x + 40} ${y}, wait 50, finger ${x} ${y}, wait 50, lift`,
    ],
  ])("%s chooses nothing", async (_, steps) => {
    const [handheld, at] = await paused();
    expect(handheld.do(`${steps(at)}, wait 100`).shows("Paused")).toBe(true);
  });

  it.each([100, 400])("that follows the one that asks by %i ms cannot answer Yes", async (ms) => {
    const [handheld] = await paused();
    const row = findText(handheld.picture(), "New game");
    handheld.do(`touch ${row.x} ${row.y + 4}, wait 400, choose Play`);
    const { x, y } = findText(handheld.picture(), "Yes");
    expect(handheld.do(`wait ${ms}, touch ${x} ${y + 4}`).shows(QUESTION)).toBe(true);
    expect(handheld.choose("Yes").shows(QUESTION)).toBe(false);
  });

  it("on the corner of a window closes it", async () => {
    const [handheld] = await paused();
    const { x, y } = findText(handheld.picture(), "X");
    expect(handheld.do(`touch ${x} ${y + 3}`).shows("Paused")).toBe(false);
  });

  it("beside an ending's window does nothing", async () => {
    const handheld = (await playFrom("cyd", "classic", nearlyOver(300))).advance(5000);
    expect(handheld.do("touch 5 120, touch 315 100").shows("Sign")).toBe(true);
  });
});

it("a double press on Resume drops no piece", async () => {
  const handheld = await play("esp32-ssd1306", { start: "modern", saves: SAVED });
  expect(stateOf(handheld.do("tap ok, wait 100, tap ok, wait 700"), "modern").well).toEqual([]);
});

it("a held direction goes on within one repeat after a tap the other way", async () => {
  const held = async (steps) =>
    stateOf((await playFrom("esp32-ssd1306", "modern", { piece: "T" })).do(steps), "modern").column;
  const atWall = await held("press right, wait 500");
  expect(await held("press right, wait 500, press left, wait 40")).toBe(atWall - 1);
  expect(await held("press right, wait 500, press left, wait 40, release left, wait 40")).toBe(atWall);
});

it("Again repeats the game just played, whatever was browsed since", async () => {
  const handheld = await playFrom("esp32-ssd1306", "modern", { piece: "T" });
  handheld.do("tap menu, choose New game, choose Mode, tap menu, choose Resume, wait 700");
  for (let drop = 0; drop < 14; drop++) handheld.tap("ok");
  expect(handheld.do("wait 6000, choose Again, tap menu").shows("Modern Marathon")).toBe(true);
});

it("Again does not play a deal that was only typed in", async () => {
  const handheld = await playFrom("esp32-ssd1306", "modern", { piece: "T" });
  handheld.do("tap menu, choose New game, choose Deal").tap("ok ok up ok");
  expect(handheld.shows("11")).toBe(true);
  handheld.do("tap menu, choose Resume, wait 700").tap("ok ".repeat(14).trim());
  expect(handheld.do("wait 6000, choose Again, tap menu").saved("modern.unfinished")[4]).not.toBe(11);
});

it("a menu keeps its place after a keypad", async () => {
  const handheld = (await play("esp32-ssd1306")).do("choose Modern, tap down, tap down, tap down");
  const before = handheld.screenHash();
  expect(handheld.tap("ok").shows("Done")).toBe(true);
  expect(handheld.tap("menu").screenHash()).toBe(before);
});
