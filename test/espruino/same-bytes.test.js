import { describe, it } from "vitest";
import { BOARDS } from "../support/handheld.js";
import { GAMES } from "../support/random-input.js";
import { replayAlike } from "../support/replay.js";
import { tour } from "../support/tour.js";

describe.each(BOARDS)("on %s", (board) => {
  it.each(GAMES)(
    "the real interpreter sends the simulator's bus bytes, and saves the same, in %s",
    async (game) => void (await replayAlike(await tour(board, game))),
    600_000,
  );
});
