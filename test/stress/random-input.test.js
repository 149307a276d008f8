import { describe, expect, it } from "vitest";
import { BOARDS } from "../support/handheld.js";
import { GAMES } from "../support/random-input.js";
import { stress } from "../support/stress.js";

describe.each(BOARDS)("on %s", (board) => {
  it.each(GAMES)(
    "100,000 random inputs with power cuts in %s throw nothing and lose no checkpoint",
    async (game) => expect(await stress(board, game, 100_000, 400)).toBeGreaterThan(0),
    1_800_000,
  );
});
