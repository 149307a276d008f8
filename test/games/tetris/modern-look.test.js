// What Modern shows and plays around its rules.
import { describe, expect, it } from "vitest";
import { play } from "../../support/handheld.js";
import { findText, pixelAt } from "../../support/read-screen.js";
import { TESTED_SIZES } from "../../support/set-ups.js";
import { playFrom, stateOf, tetrisSaves } from "../../support/tetris.js";
import { pieceOnScreen } from "./screen.js";

const BOARD = "esp32-ili9341";
const [MARATHON, SPRINT, ULTRA, DIG] = [0, 1, 2, 3];
const from = (position, board = BOARD) => playFrom(board, "modern", position);
const inMode = (mode, level = 1) => ({ piece: "T", settings: [mode, level - 1, 2, 1], playedMs: 1000 });
const ONE_ROW = { well: ["#.........", "###....###"], piece: "I", row: 2 };
const SPIN = { well: ["####......", "###...####", "####.#####"], piece: "T1", row: 17 };
const wallOf = (handheld) => pixelAt(handheld.picture(), 104, 120);

describe.each([BOARD, "pixljs", "banglejs2", ...TESTED_SIZES].map((board) => [board.name ?? board, board]))(
  "on %s",
  (name, board) => {
    const opened = async (position) =>
      (await play(board, { start: "modern", saves: tetrisSaves("modern", position) })).choose("Resume");

    it.each([
      [MARATHON, ["Score", "Lines"]],
      [SPRINT, ["Time", "To go", "40"]],
      [ULTRA, ["Score", "Time", "1:59"]],
      [DIG, ["Time", "To go"]],
    ])("mode %i shows its level, and %j", async (mode, texts) => {
      const handheld = await opened(inMode(mode, 13));
      for (const text of [...texts, name === "64x128" ? "L" : "Level", "13"])
        expect(handheld.shows(text), text).toBe(true);
    });

    it("shows five pieces to come", async () => {
      const hashWith = async (next) => (await opened({ piece: "T", next: [...next] })).screenHash();
      const usual = await hashWith("OOOOOO");
      for (const next of ["SOOOOO", "OSOOOO", "OOSOOO", "OOOSOO", "OOOOSO"])
        expect(await hashWith(next), next).not.toBe(usual);
      expect(await hashWith("OOOOOS")).toBe(usual);
    });
  },
);

it("garbage is grey, and bevelled", async () => {
  const picture = (await play(BOARD, { start: "modern", set: ["mode=dig", "deal=1"] })).picture();
  const x = [105, 116].find((left) => pixelAt(picture, left + 5, 224));
  const [lit, face, shaded] = [219, 224, 229].map((y) => pixelAt(picture, x + 5, y));
  expect(Math.abs((face >> 16) - (face & 255))).toBeLessThan(8);
  expect([lit > face, face > shaded]).toEqual([true, true]);
});

it("a mono ghost has a dot for each cell, where the pile is nearly solid", async () => {
  const picture = (await from({ piece: "O", column: 4, well: ["#........."] }, "pico-ssd1306")).picture();
  const litIn = (column) =>
    [...Array(9).keys()].filter((at) => pixelAt(picture, 50 + 3 * column + (at % 3), 57 + Math.floor(at / 3)))
      .length;
  expect([0, 2, 4].map(litIn)).toEqual([8, 0, 1]);
});

describe("a feat", () => {
  it("lights the walls in a colour of its own for a moment, and a plain clear does not", async () => {
    const feats = [(await from(SPIN)).tap("up ok"), (await from({ ...ONE_ROW, lines: 9 })).tap("ok")];
    const plain = (await from(ONE_ROW)).tap("ok");
    expect(new Set([...feats, plain].map(wallOf)).size).toBe(3);
    expect(feats[1].shows("Level 2")).toBe(true);
    for (const feat of feats) expect(wallOf(feat.advance(1500))).toBe(wallOf(plain));
  });

  it("is no new level while the start level is still ahead", async () => {
    expect((await from({ ...inMode(MARATHON, 2), ...ONE_ROW, lines: 9 })).tap("ok").shows("Level 2")).toBe(
      false,
    );
  });

  it("does not hold up the next press", async () => {
    const handheld = (await from(SPIN)).do("tap up, press ok, wait 15, press left");
    expect(pieceOnScreen(handheld)).toEqual({ column: 3, row: 0 });
  });
});

describe.each([BOARD, "esp32s3-st7789"])("a pause on %s", (board) => {
  it("wipes the words that a window could cut, and resuming brings them back", async () => {
    const handheld = (await from({ ...SPIN, score: 7000 }, board)).tap("up ok");
    const places = ["8200", "Lines", "T-spin"].map((text) => findText(handheld.picture(), text));
    const paused = handheld.tap("menu").picture();
    for (const { x, y } of places) {
      const outside = Array.from({ length: 60 * 8 }, (_, at) => [
        x + (at % 60),
        y + Math.floor(at / 60),
      ]).filter(([column]) => Math.abs(column - paused.width / 2) > 94 && column < paused.width - 6);
      expect(new Set(outside.map(([column, row]) => pixelAt(paused, column, row))).size).toBeLessThan(2);
    }
    handheld.choose("Resume");
    expect(["8200", "Lines", "Marathon"].filter((text) => !handheld.shows(text))).toEqual([]);
  });
});

describe("the Controls page", () => {
  it.each([
    [SPRINT, "40 lines"],
    [ULTRA, "2 minutes"],
  ])("gives the aim of mode %i", async (mode, aim) => {
    const handheld = (await from(inMode(mode), "pixljs")).tap("menu").choose("Controls");
    expect([aim, "Hard drop", "Half turn"].map((text) => handheld.shows(text))).toEqual([true, true, false]);
  });
});

it("the mode's name gives a start level above 1", async () => {
  expect((await from(inMode(DIG, 7))).tap("menu").shows("Dig L7")).toBe(true);
  expect((await from(inMode(DIG))).tap("menu").shows("Dig L1")).toBe(false);
});

it("a save with three pieces to come goes on with the pieces of its deal", async () => {
  const fresh = await play(BOARD, { start: "modern", set: ["deal=5"] });
  const [time, round, ...rest] = fresh.tap("menu").saved("modern.unfinished");
  const whole = stateOf(fresh.choose("Resume").advance(600).tap("ok ok ok"), "modern").queue;
  const saves = { "modern.unfinished": [time, round.with(5, round[5].slice(3)), ...rest] };
  const older = (await play(BOARD, { start: "modern", saves })).choose("Resume");
  expect(stateOf(older, "modern").queue).toEqual(whole);
});
