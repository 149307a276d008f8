// A thread of index.ts. It does each job, and answers with the reason why it failed, or with nothing.
import { parentPort } from "node:worker_threads";
import { register } from "tsx/esm/api";

register({ tsconfig: false });
const { reasonOf } = await import("../../user-error.ts");
const { compileContents } = await import("../index.ts");

/** The cache may have all that the first job needs, and the next one should find everything loaded. */
async function warmUp(root) {
  const [types, { readSources }] = await Promise.all([
    import("../types/index.ts"),
    import("../read/sources.ts"),
    import("../stages.ts"),
  ]);
  await types.warmUp(root, readSources(root));
}

parentPort.on("message", async ({ root, options, profile }) =>
  parentPort.postMessage(
    await (profile ? compileContents(options, profile, root) : warmUp(root)).then(() => undefined, reasonOf),
  ),
);
