// Seeded programs give Node's results on the real interpreter. PROGRAMS=5000 runs so many in place of the sample.
import { expect, it } from "vitest";
import { findDifferences } from "../compiler/generate/compare.js";
import { generateProgram } from "../compiler/generate/programs.js";
import { runOnEspruino } from "../compiler/generate/run.js";
import { KINDS_OF_BOARD } from "../compiler/programs.js";

const IN_A_GAME = 100;
const GAMES = Math.ceil(Number(process.env.PROGRAMS ?? 300) / IN_A_GAME);

it.each(Array.from({ length: GAMES }, (_, game) => game))(
  "the hundred programs number %i agree with Node",
  async (game) => {
    const programs = Array.from({ length: IN_A_GAME }, (_, index) =>
      generateProgram(game * IN_A_GAME + index + 1),
    );
    expect(
      await findDifferences(programs, KINDS_OF_BOARD[game % KINDS_OF_BOARD.length], runOnEspruino),
    ).toEqual([]);
  },
);
