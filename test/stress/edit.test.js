import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { EditBuilder } from "../../toolchain/compiler/threads/index.ts";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { loadProfile } from "../../toolchain/compiler/read/load-profile.ts";
import { copySources } from "../compiler/edited.js";
import { showsText } from "../support/read-screen.js";
import { startSession } from "../support/session.js";

it("shows an edit first as a draft, then as the real build, and never leaves a draft running", async () => {
  const root = copySources();
  const options = { board: "pixljs", games: "tetris" };
  const builder = new EditBuilder(root, options);
  onTestFinished(() => builder.close());
  const session = await startSession(options, root);
  const flashed = new Set();
  session.on("held", () => flashed.add(session.live));

  const catalogue = join(root, "src/shell/catalogue.const.ts");
  writeFileSync(catalogue, readFileSync(catalogue, "utf8").replace('"Silver"', '"Copper"'));
  await session.showEdit(builder);
  const [draft, real] = flashed;
  expect([draft, real].map(({ board }) => showsText(board.picture(), "Copper"))).toEqual([true, true]);
  expect(draft.build.program.code).toContain("showStart");
  expect(real.build.program).toEqual((await buildFirmware(options, loadProfile("pixljs"), root)).program);

  appendFileSync(catalogue.replace("catalogue.const", "main"), "[2, 1].sort((a, b) => getTime() - a - b);\n");
  await session.showEdit(builder);
  expect(session.status.problem).toContain("sort is not stable");
  expect(session.live.build).toBe(real.build);

  appendFileSync(catalogue, 'export const wrong: number = "text";\n');
  await session.showEdit(builder);
  expect(session.status.problem).toMatch(/^src\/shell\/catalogue.const.ts:\d+: TS2322/);
  expect(session.live.build).toBe(real.build);
});
