import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gameOf } from "./programs.js";
import { compileGame, runOnNode } from "./run.js";

/** Builds these programs as one game for a board, and gives each whose results from `run` are not Node's. */
export async function findDifferences(programs, board, run) {
  const folder = mkdtempSync(join(tmpdir(), "made"));
  const source = gameOf(programs);
  try {
    writeFileSync(join(folder, "index.ts"), source);
    const [expected, found] = [runOnNode(source), await run(await compileGame(folder, board))];
    return programs
      .map((program, index) => ({ program, node: expected[index], built: found[index] }))
      .filter(({ node, built }) => node !== built);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
