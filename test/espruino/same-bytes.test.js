// The only place that records the checksums: RECORD=1 npm run test:espruino.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { BOARDS } from "../support/handheld.js";
import { GAMES } from "../support/random-input.js";
import { replayAlike } from "../support/replay.js";
import { checksumFile, summarise, tour } from "../support/tour.js";

it.each(BOARDS)(
  "the real interpreter sends the simulator's bus bytes, and saves the same, on %s",
  async (board) => {
    let summary = "";
    for (const game of GAMES) {
      const { steps } = await replayAlike(await tour(board, game));
      summary += summarise(
        game,
        steps.map(({ checksum }) => checksum),
      );
    }
    if (process.env.RECORD) writeFileSync(checksumFile(board), summary);
    expect(summary, "If the change is meant, record it with RECORD=1").toBe(
      readFileSync(checksumFile(board), "utf8"),
    );
  },
  1_200_000,
);
