// The simulator's model of time, on games that it was not fitted to.
import { describe, expect, it } from "vitest";
import { millisecondsOf } from "../../sim/cost/prices.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { CHIP_BOARDS } from "./chip.js";
import { HELD_OUT, samplesOf } from "./cost/samples.js";

describe.each(CHIP_BOARDS)("on %s", (board) => {
  it.each(Object.keys(HELD_OUT))("the modelled time of %s is within 30%% of the chip's", async (game) => {
    const samples = await samplesOf(HELD_OUT[game], board);
    expect(samples).not.toEqual([]);
    for (const { name, ms, work } of samples)
      expect.soft(Math.abs(millisecondsOf(work, loadProfile(board).chip) / ms - 1), name).toBeLessThan(0.3);
  });
});
