// Links the shell and the games as one program, so that they share short names.

import { rollup, type Plugin } from "rollup";
import { UserError } from "../user-error.ts";
import { bakePlugin } from "./bake.ts";
import { findFaults } from "./check.ts";
import type { Modules } from "./compile.ts";
import type { Program } from "./files.ts";
import { declarePlugin } from "./hoisting.ts";
import { inlinePlugin } from "./inline.ts";
import { locate } from "./locate.ts";
import { minifyPlugins } from "./minify.ts";
import { modulesPlugin } from "./modules-plugin.ts";
import type { BuildSettings } from "./settings.ts";
import { editPlugin } from "./syntax.ts";

/** The platform comes first and whole, so that what follows each `__open` is that game's alone. */
function entryPlugin(modules: Modules, games: string[]): Plugin {
  const platform = Object.keys(modules)
    .filter((id) => id.startsWith("src/platform/"))
    .sort();
  const order = [
    ...platform,
    "src/shell/main.ts",
    ...games.flatMap((game) => [`open:${game}`, `close:${game}`]),
  ];
  return {
    name: "entry",
    load(id) {
      const [kind, game] = id.split(":");
      if (kind === "entry") return order.map((module) => `import "${module}";`).join("\n");
      if (kind === "open") return `__open("${game}");`;
      return kind === "close" ? `import game from "src/${game}/index.ts"; __close(game);` : undefined;
    },
  };
}

/** Makes each game's modules the body of a function, which the shell runs afresh on each entry. */
const wrapGamesPlugin = (): Plugin =>
  editPlugin("wrap games", (text) => {
    text.replaceAll(/__open\((".*")\);/g, "__game($1, function () {");
    text.replaceAll(/__close\((.*)\);/g, "return $1; });");
  });

export async function bundle(
  modules: Modules,
  settings: BuildSettings,
  espruinoTypes: string,
): Promise<Pick<Program, "code" | "sourceMap">> {
  const { display } = settings.profile;
  const aliases = {
    "#display": `firmware/displays/${display === "ili9341" || display === "ssd1306" ? display : "built-in"}.ts`,
    "#input": "firmware/input/index.ts",
    "#system": "firmware/system.ts",
  };
  const build = await rollup({
    input: "entry",
    plugins: [
      entryPlugin(modules, settings.games),
      bakePlugin(modules, settings),
      modulesPlugin(modules, aliases),
    ],
    treeshake: { unknownGlobalSideEffects: false, propertyReadSideEffects: false },
    onwarn: (warning) => {
      throw new UserError(warning.message);
    },
  });
  const { output } = await build.generate({
    format: "es",
    sourcemap: true,
    sourcemapExcludeSources: true,
    plugins: [inlinePlugin(), wrapGamesPlugin(), ...minifyPlugins(espruinoTypes, settings), declarePlugin()],
  });
  const code = output[0].code.replace(/\s*\/\/# sourceMappingURL.*\s*$/, "");
  const sourceMap = String(output[0].map);
  const faults = findFaults(code).map(
    ({ at, reason }) => `${locate(sourceMap, at) ?? "The bundle"}: ${reason}.`,
  );
  if (faults.length)
    throw new UserError(
      [...new Set(faults), "The build stopped. Mend the above, then build again."].join("\n"),
    );
  return { code, sourceMap };
}
