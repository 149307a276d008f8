import { describe, expect, it } from "vitest";
import { sweep } from "../../support/depth.js";
import { seeded } from "../../support/seeded.js";
import { playFrom, poseOf, stateOf } from "../../support/tetris.js";

const TAPS = ["ok", "left", "right", "up", "down", "ok"].map((button) => `tap ${button}`);
const FLICK_DOWN = "drag 90 40 90 150";
const FLICK_UP = "drag 90 150 90 40";
const TOUCHES = [
  FLICK_DOWN,
  "touch 100 90",
  "drag 100 90 60 90",
  "drag 60 90 100 90",
  "touch 20 90",
  FLICK_UP,
];

/** Pauses and resumes, and returns the screens from just before and just after. */
function aroundRepaint(handheld) {
  const drawn = handheld.screenHash();
  handheld.setButton("menu", true);
  // Modern pauses when Menu is let go. The time that this takes passes with the game's timers held back.
  handheld.board.stall(20);
  handheld.setButton("menu", false);
  handheld.board.stall(20);
  return [drawn, handheld.setButton("menu", true).screenHash()];
}

describe.each(["classic", "silver", "modern"])("%s", (game) => {
  it.each(["pico-ili9341", "pico-ssd1306", "pixljs", "banglejs2"])(
    "draws on %s, step by step, what a full repaint draws",
    async (board) => {
      const random = seeded(5);
      const shortcuts = game === "modern" && board !== "pixljs" ? ["tap x", "tap y"] : [];
      const steps = board === "banglejs2" ? TOUCHES : [...TAPS, ...shortcuts];
      const square =
        game === "classic"
          ? { piece: 0, column: 3, next: [0] }
          : { piece: "O", column: 4, next: [..."OTILS"] };
      for (let seed = 0; seed < sweep(5, 20); seed++) {
        const well = ["#.........", ...Array(5).fill("####..####"), "###.#####."];
        const handheld = await playFrom(board, game, { ...square, well, row: 9 }, { seed });
        handheld.do(`${steps[0]}, wait ${game === "modern" ? random(150) : 400}`);
        for (let input = random(12); input > 0; input--)
          handheld.do(`${steps[random(steps.length)]}, wait ${random(2) ? random(300) : 0}`);
        // Modern's flash and the words that follow a clear are no part of a repaint.
        if (game === "modern") handheld.do("wait 1600");
        const [drawn, repainted] = aroundRepaint(handheld);
        expect(repainted, `seed ${seed}`).toBe(drawn);
        expect(handheld.saved(`${game}.unfinished`)[1][4]).toBeGreaterThan(1);
        // The large screen repaints only what the menu covered, but all of itself after a boot.
        if (board === "pico-ili9341") expect(handheld.do("reboot, press ok").screenHash()).toBe(drawn);
      }
    },
  );
});

describe.each(["banglejs2", "cyd"])("on %s", (board) => {
  const after = async (steps) => {
    const handheld = await playFrom(board, "modern", { piece: "T", row: 2, next: [..."SZJLO"] });
    return stateOf(handheld.do(steps), "modern");
  };

  it.each([
    ["a tap turns", "touch 110 90", { pose: poseOf("T1"), column: 3 }],
    ["a tap left of the well turns back", "touch 20 90", { pose: poseOf("T3") }],
    ["a drag moves", "drag 100 90 70 92", { pose: poseOf("T"), column: 1 }],
    [
      "a flick down drops where the piece is, though it drifts",
      "drag 90 30 110 150",
      { well: ["....#.....", "...###...."] },
    ],
    ["a flick up holds", FLICK_UP, { pose: poseOf("S"), well: [] }],
    [
      "a slow drag down does not drop",
      "finger 90 40, wait 300, finger 90 85, wait 50, lift, wait 40",
      { row: 5, well: [] },
    ],
    [
      "a resting, shaking finger does nothing",
      "finger 90 90, wait 300, finger 92 89, wait 300, lift, wait 40",
      { pose: poseOf("T"), column: 3 },
    ],
    ["a drag off the edge stops at the wall", "drag 150 90 -400 90", { column: 0, well: [] }],
  ])("%s", async (_, steps, expected) => {
    expect(await after(steps)).toMatchObject(expected);
  });
});
