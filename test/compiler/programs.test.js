import { describe, expect, it } from "vitest";
import { findDifferences } from "./generate/compare.js";
import { generateProgram } from "./generate/programs.js";
import { compileGame, runOnNode, runOnV8 } from "./generate/run.js";
import { sweep } from "../support/depth.js";
import { byProgram, EXPECTED, KINDS_OF_BOARD, writeTable } from "./programs.js";

describe("the table of small programs", () => {
  it("gives its results on Node, without our build", () => {
    expect(byProgram(runOnNode(writeTable()))).toEqual(EXPECTED);
  });

  it.each(sweep(["pixljs"], KINDS_OF_BOARD))(
    "gives the same in the simulator, built for %s",
    async (board) => {
      expect(byProgram(runOnV8(await compileGame(writeTable(), board)))).toEqual(EXPECTED);
    },
  );
});

it("generated programs give Node's results in the simulator, with its probes in them", async () => {
  const programs = Array.from({ length: sweep(25, 200) }, (_, index) => generateProgram(index + 1));
  expect(await findDifferences(programs, "pixljs", runOnV8)).toEqual([]);
});
