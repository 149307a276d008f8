// The stages of a build, in order. Each has a folder of its name.
//
//   read    the sources and the list of games                    Once for a build.
//   types   checks them, and lowers each module to ES5
//   bake    runs the *.const.ts modules, and keeps their values  Once for each unit, as the Rollup plugins below.
//   link    joins a unit's modules
//   minify  makes the code short, and quick for Espruino
//   mend    rewrites what Espruino would read in another way
//   check   refuses what it cannot run
//   pack    writes the unit's files
//   image   chooses the games, and adds the files that are not code   Once for a build.
import { rollup, type OutputOptions, type RollupOptions } from "rollup";
import { bake } from "./bake/index.ts";
import { check } from "./check/index.ts";
import { link } from "./link/index.ts";
import { mend } from "./mend/index.ts";
import { minify, type Names } from "./minify/index.ts";
import { pack } from "./pack/index.ts";
import type { Modules } from "./types/index.ts";
import type { Compiled, Unit } from "./units.ts";

export function stagesOf(
  unit: Unit,
  modules: Modules,
  onPacked?: (compiled: Compiled) => void,
): RollupOptions & { output: OutputOptions } {
  const linking = link(unit, modules);
  const names: Names = { exports: {}, variables: [], hot: [] };
  return {
    ...linking.options,
    plugins: [bake(unit, modules), linking.plugin],
    output: {
      ...linking.output,
      plugins: [
        minify(unit, linking.hasAccessors, names),
        mend(unit, linking.hasAccessors),
        check(),
        pack(unit, names, onPacked),
      ],
    },
  };
}

export async function compileUnit(unit: Unit, modules: Modules): Promise<Compiled> {
  const packed: Compiled[] = [];
  const options = stagesOf(unit, modules, (compiled) => packed.push(compiled));
  await (await rollup(options)).generate(options.output);
  return packed[0];
}
