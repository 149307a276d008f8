// The countdown, the half turn and the late hard drop.
import { describe, expect, it } from "vitest";
import { play } from "../../support/handheld.js";
import { playFrom, poseOf, stateOf } from "../../support/tetris.js";

const BOARD = "esp32-ili9341";
const COUNTDOWN_MS = 1800;
const from = (position) => playFrom(BOARD, "modern", position);
const state = (handheld) => stateOf(handheld, "modern");

describe.each([BOARD, "pixljs"])("the countdown on %s", (board) => {
  const started = (mode) => play(board, { start: "modern", set: [`mode=${mode}`, "deal=5"] });
  const saved = (handheld) => handheld.tap("menu").saved("modern.unfinished");

  it.each(["sprint", "ultra", "dig"])("holds the clock and the piece in %s", async (mode) => {
    const [, untouched] = saved(await started(mode));
    const handheld = await started(mode);
    const [time, round] = saved(handheld.tap("left up ok down"));
    expect([time, round]).toEqual([0, untouched]);
  });

  it("shows three numbers in turn, and then takes them away", async () => {
    const handheld = await started("sprint");
    const screens = [0, 600, 600, 600].map((ms) => handheld.advance(ms).screenHash());
    expect(new Set(screens).size).toBe(4);
  });

  it("starts the clock as it ends, also after a power cut", async () => {
    const handheld = (await started("sprint")).do("tap menu, reboot").choose("Resume");
    const [time] = saved(handheld.advance(600 + COUNTDOWN_MS + 1000));
    expect(time).toBeGreaterThan(1000);
    expect(time).toBeLessThan(1200);
  });

  it("lets a direction be held ready", async () => {
    const handheld = (await started("sprint")).do(
      `press left, wait ${COUNTDOWN_MS + 110}, release left, wait 20`,
    );
    expect(state(handheld).column).toBe(0);
  });

  it("does not come before a Marathon", async () => {
    expect(state((await started("marathon")).tap("ok")).well).not.toEqual([]);
  });
});

describe("a half turn", () => {
  const HALF_TURN = "press menu, tap up, release menu, wait 40";

  it.each([
    ["in the air", { piece: "L1", row: 5 }, { pose: poseOf("L3"), column: 3, row: 5 }],
    ["off the floor", { piece: "T", row: 18 }, { pose: poseOf("T2"), column: 3, row: 17 }],
    ["off a wall", { piece: "T1", column: -1, row: 5 }, { pose: poseOf("T3"), column: 0, row: 5 }],
  ])("turns %s", async (_, position, expected) => {
    expect(state((await from(position)).do(HALF_TURN))).toMatchObject(expected);
  });

  it("is refused where the piece has no room", async () => {
    const well = [...Array(2).fill("####.#####"), "###...####"];
    expect(state((await from({ piece: "T", row: 18, well })).do(HALF_TURN))).toMatchObject({
      pose: poseOf("T"),
      row: 18,
    });
  });
});

describe("a hard drop", () => {
  /** The piece locks by itself 460 ms from now. */
  const resting = () => from({ piece: "O", row: 18 });

  it.each([
    [10, 2],
    [140, 2],
    [160, 4],
  ])("%i ms after a piece locked by itself leaves %i rows", async (ms, rows) => {
    expect(state((await resting()).do(`wait ${460 + ms}, tap ok`)).well).toHaveLength(rows);
  });

  it("can follow another at once", async () => {
    expect(state((await resting()).tap("ok left ok")).well).toHaveLength(4);
  });
});
