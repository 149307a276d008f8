import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { CompilerThread } from "../../toolchain/compiler/threads/index.ts";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { copySources } from "../compiler/edited.js";
import { showsText } from "../support/read-screen.js";
import { startSession } from "../support/session.js";

it("shows an edit, and keeps the last build running while the sources have a mistake", async () => {
  const root = copySources();
  const options = { board: "pixljs", games: "classic,silver" };
  const thread = new CompilerThread(root);
  onTestFinished(() => thread.close());
  thread.warmUp();
  const session = await startSession(options, root);

  const description = join(root, "src/games/silver/description.const.ts");
  writeFileSync(description, 'export default { title: "Copper", place: 2 };\n');
  await session.showEdit(thread);
  const { board, build } = session.live;
  expect(showsText(board.picture(), "Copper")).toBe(true);
  expect(build.files).toEqual((await buildFirmware(options, loadProfile("pixljs"), root)).files);

  appendFileSync(join(root, "src/shell/main.ts"), "new Map();\n");
  await session.showEdit(thread);
  expect(session.status.problem).toContain("a board has no `Map`");
  expect(session.live.build).toBe(build);

  appendFileSync(description, 'export const wrong: number = "text";\n');
  await session.showEdit(thread);
  expect(session.status.problem).toMatch(/^src\/games\/silver\/description.const.ts:2: TS2322/);
  expect(session.live.build).toBe(build);
});
