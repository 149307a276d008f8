// Sleep, pauses, roll-overs, endings and power cuts, arriving in the middle of one another.
import { describe, expect, it } from "vitest";
import { FIRST_CELL } from "../games/link/model.js";
import { brimmingFiles } from "../support/crowded-saves.js";
import { build, Handheld, play } from "../support/handheld.js";
import { findText, isBlank } from "../support/read-screen.js";
import { saveFiles, unfinishedGame } from "../support/saves.js";
import { nearlyOver, playFrom, stateOf, tetrisSaves } from "../support/tetris.js";

const SLEEP_MS = 180_000;
const BOARDS = ["pico-ili9341", "pixljs"];
const NEARLY_OVER = nearlyOver(300);

function touchText(handheld, text) {
  const { x, y } = findText(handheld.picture(), text);
  return handheld.do(`touch ${x + 4} ${y + 4}`);
}

/** From any screen, a few presses lead to the Start menu. */
function expectAWayOut(handheld) {
  const isAtStart = () => handheld.shows("Espruino Arcade");
  for (let tries = 0; tries < 4 && !isAtStart(); tries++) {
    handheld.do("wait 2000");
    handheld.do(handheld.shows("Resume") ? "choose Quit" : "tap menu");
  }
  expect(isAtStart()).toBe(true);
}

describe.each(BOARDS)("on %s", (board) => {
  it.each([-2000, -1000, -999, -500, -1, 0, 1, 500])(
    "a game whose time runs out %i ms from sleep wakes to working buttons",
    async (offset) => {
      const built = await build(board, { start: "link" });
      // The press that resumes is let go 40 ms into the game.
      const state = ["ABBA", "", FIRST_CELL, 0, [SLEEP_MS + 40 + offset, 0, 0, 0]];
      for (const filesOf of [saveFiles, brimmingFiles]) {
        const handheld = new Handheld(built, {
          files: filesOf({ "link.unfinished": unfinishedGame(state, [1]) }, built),
        });
        expect(isBlank(handheld.tap("ok").advance(2 * SLEEP_MS + 5000))).toBe(true);
        handheld.do("tap left, wait 200");
        expect(["Paused", "Time is up!"].filter((text) => handheld.shows(text))).toHaveLength(1);
        expectAWayOut(handheld);
      }
    },
  );

  it.each(["tap menu", "tap ok", "reboot", `wait ${SLEEP_MS}, tap left`])(
    "%s at each step of an ending with a roll-over keeps the score, and a way out",
    async (interruption) => {
      const built = await build(board, { start: "classic" });
      const files = brimmingFiles(tetrisSaves("classic", NEARLY_OVER), built);
      for (const ms of [0, 300, 590, 1590, 1610, 2100, 2590, 2610, 3100]) {
        const handheld = new Handheld(built, { files });
        handheld.do(`press ok, wait 1, release ok, wait ${ms + 20}, ${interruption}, wait 2500`);
        const isKept =
          handheld.saved("classic.table0")?.scores[0] ?? handheld.saved("classic.unfinished")[1][3];
        expect(isKept, `after ${ms} ms`).toBe(300);
        expectAWayOut(handheld);
      }
    },
  );

  it("a player who is still pressing as a game ends gets to see the result", async () => {
    const handheld = await playFrom(board, "classic", NEARLY_OVER);
    for (let press = 0; press < 8; press++) handheld.do("tap ok, wait 250");
    expect(handheld.shows("New best!")).toBe(true);
    expect(handheld.do("wait 1000, tap ok").shows("New best!")).toBe(false);
  });

  it("New game keeps the paused game until Play, and Yes, and its score sets no record", async () => {
    const handheld = await playFrom(board, "modern", { piece: "T", score: 700 });
    handheld.do("tap menu, choose New game, choose Mode");
    expect(handheld.do("reboot").shows("Paused: Modern Marathon")).toBe(true);
    expect(handheld.choose("New game").shows("Sprint")).toBe(true);
    expect(handheld.tap("menu").shows("Score 700")).toBe(true);
    expect(handheld.do("choose New game, choose Play, choose No").shows("Score 700")).toBe(true);
    handheld.do("choose New game, choose Play, choose Yes, tap menu");
    expect(handheld.shows("Paused: Modern Sprint")).toBe(true);
    expect(handheld.saved("modern.table0")).toBeUndefined();
  });

  it("a held button repeats on a setting, which a power cut does not lose", async () => {
    const handheld = (await play(board)).choose("Modern").tap("down down");
    handheld.do("press right, wait 1000, reboot");
    expect(handheld.saved("modern.settings")[1]).toBe(board === "pixljs" ? 5 : 6);
  });

  it("the pause menu dims Hold once it is used, and choosing it does nothing", async () => {
    const handheld = (await playFrom(board, "modern", { piece: "T" })).tap("menu down down ok menu");
    const { y } = findText(handheld.picture(), "Turn back");
    const below = {
      ...handheld.picture(),
      rgb: handheld.picture().rgb.subarray(y * handheld.picture().width * 3),
    };
    if (board === "pixljs") expect(handheld.shows("(Hold)")).toBe(true);
    else expect(findText(below, "Hold").ink).toBe(0x808080);
    expect(handheld.tap("down down ok").shows("Paused")).toBe(true);
    expect(stateOf(handheld.tap("menu").advance(600), "modern").own[1]).toBe(1);
  });

  it.each([
    ["classic", 0],
    ["modern", "O"],
  ])("eight digits of %s's score fit", async (game, piece) => {
    const handheld = await playFrom(board, game, { piece, score: 88_888_888 });
    expect(handheld.shows("88888888")).toBe(true);
    expect(handheld.tap("menu").shows("Score 88888888")).toBe(true);
  });
});

describe("by touch", () => {
  it.each(["cyd", "banglejs2"])("a double tap on a Start row of %s presses only that row", async (board) => {
    const saves = tetrisSaves("silver", { piece: "T", score: 5 });
    for (const [title, shown] of [
      ["Silver", "Paused"],
      ["Modern", "Play"],
    ]) {
      const handheld = await play(board, { saves });
      const { x, y } = findText(handheld.picture(), title);
      const once = (await play(board, { saves })).do(`touch ${x + 40} ${y + 4}`);
      handheld.do(`touch ${x + 40} ${y + 4}, wait 100, touch ${x + 43} ${y + 6}`);
      expect([handheld.shows(shown), handheld.screenHash()]).toEqual([true, once.screenHash()]);
    }
  });

  it("quick taps on different spots all count", async () => {
    const handheld = await play("cyd");
    expect(touchText(touchText(touchText(handheld, "Silver"), "Quit"), "Classic").shows("Tetris")).toBe(true);
  });

  it("the Start button pauses a game, and leaves a menu", async () => {
    const handheld = (await play("cyd", { start: "classic" })).do("touch 30 228");
    expect(handheld.shows("Paused")).toBe(true);
    expect(handheld.do("wait 400, touch 30 228").shows("Calibrate")).toBe(true);
  });
});
