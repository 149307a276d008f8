// The build as Rollup configurations, one for each unit, for rollup.config.mjs.
import type { Plugin, RollupOptions } from "rollup";
import { assemble, partsOf } from "./image/index.ts";
import { compileContents } from "./index.ts";
import { loadProfile } from "../profiles/load.ts";
import { stagesOf } from "./stages.ts";

export async function rollupConfig(board: string | undefined): Promise<RollupOptions[]> {
  const profile = loadProfile(board);
  const contents = await compileContents({}, profile);
  const modules = await contents.workshop.modules();
  const parts = partsOf(contents);
  const { files } = await assemble(contents, {}, profile);
  const otherFiles: Plugin = {
    name: "files that are not code",
    generateBundle() {
      for (const { name, data } of files)
        if (!parts.some((part) => name in part.files))
          this.emitFile({ type: "asset", fileName: name, source: data });
    },
  };
  const [first, ...rest] = parts.map(({ unit }) => stagesOf(unit, modules));
  // It comes last, because packing clears the bundle.
  return [{ ...first, output: { ...first.output, plugins: [first.output.plugins, otherFiles] } }, ...rest];
}
