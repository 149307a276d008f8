// The build as one Rollup configuration, for rollup.config.mjs.
import type { Plugin, RollupOptions } from "rollup";
import { PACKAGE_ROOT } from "../paths.ts";
import { loadProfile } from "./load-profile.ts";
import { linkedFrom, linkOptions } from "./bundle.ts";
import { compile } from "./compile.ts";
import { finishProgram } from "./program.ts";
import { completeBuild } from "./index.ts";
import { choose } from "./choose.ts";
import { readSources } from "./sources.ts";

export async function rollupConfig(board: string | undefined): Promise<RollupOptions> {
  const profile = loadProfile(board);
  const modules = await compile(PACKAGE_ROOT, readSources(PACKAGE_ROOT));
  const choice = choose(modules, {}, profile, { own: [] });
  const { settings } = choice;

  const storageFiles: Plugin = {
    name: "storage files",
    async generateBundle(_, output) {
      const [chunk] = Object.values(output).filter((file) => file.type === "chunk");
      const program = finishProgram(linkedFrom(chunk), choice, settings.leftInStorage);
      for (const name of Object.keys(output)) Reflect.deleteProperty(output, name);
      for (const { name, data } of (await completeBuild(program, {}, profile)).files)
        this.emitFile({ type: "asset", fileName: name, source: data });
    },
  };
  const options = linkOptions(modules, settings);
  options.output.plugins.push(storageFiles);
  return options;
}
