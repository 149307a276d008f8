import { describe, expect, it } from "vitest";
import { longSweep, SEED } from "../support/depth.js";
import { BOARDS } from "../support/handheld.js";
import { GAMES } from "../support/random-input.js";
import { stress } from "../support/stress.js";

const INPUTS = longSweep(500, 5000, 100_000);
const INPUTS_PER_CUT = longSweep(50, 100, 400);
/** A short run may cut no write, and is then followed by another. */
const MOST_RUNS = 100_000 / INPUTS;

describe.each(BOARDS)("on %s", (board) => {
  it.each(GAMES)(
    `${INPUTS} random inputs of seed ${SEED} with power cuts in %s throw nothing and lose no checkpoint`,
    async (game) => {
      let tornWrites = 0;
      for (let run = 0; run < MOST_RUNS && !tornWrites; run++)
        tornWrites = await stress(board, game, INPUTS, INPUTS_PER_CUT, SEED * MOST_RUNS + run);
      expect(tornWrites).toBeGreaterThan(0);
    },
    1_800_000,
  );
});
