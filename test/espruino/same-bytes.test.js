import { describe, it } from "vitest";
import { BOARDS } from "../support/handheld.js";
import { ESP32_BOARDS } from "../support/memory.js";
import { GAMES } from "../support/random-input.js";
import { replayAlike } from "../support/replay.js";
import { OTHER_SIZES } from "../support/set-ups.js";
import { tour } from "../support/tour.js";

const EVERY_BOARD = [...BOARDS, ...OTHER_SIZES.map(({ name }) => name), "pico-64x128", "pico-sh1106"];

// memory.test.js plays the same tours on the others, and compares them in the same way.
describe.each(EVERY_BOARD.filter((board) => !ESP32_BOARDS.includes(board)))("on %s", (board) => {
  it.each(GAMES)(
    "the real interpreter sends the simulator's bus bytes, and saves the same, in %s",
    async (game) => void (await replayAlike(await tour(board, game))),
    600_000,
  );
});
