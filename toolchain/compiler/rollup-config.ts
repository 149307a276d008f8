// The build as one Rollup configuration, for rollup.config.mjs.
import type { Plugin, RollupOptions } from "rollup";
import { PACKAGE_ROOT } from "../paths.ts";
import { loadProfile } from "./load-profile.ts";
import { linkedFrom, linkOptions } from "./bundle.ts";
import { compile } from "./compile.ts";
import { cutIntoFiles } from "./cut.ts";
import { completeBuild } from "./index.ts";
import { choose } from "./choose.ts";
import { readSources } from "./sources.ts";

export async function rollupConfig(board: string | undefined): Promise<RollupOptions> {
  const profile = loadProfile(board);
  const modules = await compile(PACKAGE_ROOT, readSources(PACKAGE_ROOT));
  const { settings, blanks, facts } = choose(modules, {}, profile);

  const storageFiles: Plugin = {
    name: "storage files",
    async generateBundle(_, output) {
      const [chunk] = Object.values(output).filter((file) => file.type === "chunk");
      const linked = linkedFrom(chunk);
      const program = {
        ...linked,
        ...cutIntoFiles(linked.code, settings.leftInStorage, blanks),
        ...facts,
      };
      for (const name of Object.keys(output)) Reflect.deleteProperty(output, name);
      for (const { name, data } of (await completeBuild(program, {}, profile)).files)
        this.emitFile({ type: "asset", fileName: name, source: data });
    },
  };
  const options = linkOptions(modules, settings);
  options.output.plugins.push(storageFiles);
  return options;
}
