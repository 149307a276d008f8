import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { BOARDS } from "../support/handheld.js";
import { GAMES } from "../support/random-input.js";
import { checksumFile, summarise, tour } from "../support/tour.js";

it.each(BOARDS)(
  "the simulator sends on %s the bus bytes that were recorded on the real interpreter",
  async (board) => {
    let summary = "";
    for (const game of GAMES) summary += summarise(game, (await tour(board, game)).checksums);
    const advice = "After a change to what is drawn, run RECORD=1 npm run test:espruino";
    expect(summary, advice).toBe(readFileSync(checksumFile(board), "utf8"));
  },
);
