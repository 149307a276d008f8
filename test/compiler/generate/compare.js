import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gameOf } from "./programs.js";
import { compileGame, runOnNode } from "./run.js";

/** One program that stops the interpreter makes all that follow it differ. */
const MOST_REPORTED = 3;

/** Builds these programs as one game for a board, and gives each whose results from `run` are not Node's. */
export async function findDifferences(programs, board, run) {
  const folder = mkdtempSync(join(tmpdir(), "made"));
  try {
    writeFileSync(join(folder, "index.ts"), gameOf(programs));
    const [expected, found] = [runOnNode(folder), await run(await compileGame(folder, board))];
    return programs
      .map((program, index) => ({ program, node: expected[index], built: found[index] }))
      .filter(({ node, built }) => node !== built)
      .slice(0, MOST_REPORTED);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
