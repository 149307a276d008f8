// Links the shell and the games as one program, so that they share short names.

import { dirname, relative, resolve, sep } from "node:path";
import { transformSync } from "esbuild";
import { rollup, type OutputChunk, type OutputOptions, type Plugin, type RollupOptions } from "rollup";
import { DISPLAYS } from "../../firmware/boards/displays.ts";
import { UserError } from "../user-error.ts";
import { bakePlugin } from "./bake.ts";
import { findFaults } from "./check.ts";
import type { Module, Modules } from "./compile.ts";
import type { Program } from "../formats/image.ts";
import { forceReadsPlugin } from "./force-reads.ts";
import { declarePlugin } from "./hoisting.ts";
import { inlinePlugin } from "./inline.ts";
import { gameFolder, locate } from "../formats/locate.ts";
import { minifyPlugins } from "./minify.ts";
import { modulesPlugin } from "./modules-plugin.ts";
import { choosePropertyNames } from "./property-names.ts";
import type { BuildSettings } from "./settings.ts";
import { GAME_BARRELS } from "./sources.ts";
import { stopAt } from "./stop.ts";
import { editPlugin } from "./syntax.ts";

/** TypeScript's helpers and the platform come first and whole, so that what follows each `__open` is that game's alone. */
function entryPlugin(modules: Modules, games: string[]): Plugin {
  const platform = Object.keys(modules)
    .filter((id) => id.startsWith("src/platform/") && !GAME_BARRELS.includes(id))
    .sort();
  const order = [
    "tslib",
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
      return kind === "close" ? `import game from "src/games/${game}/index.ts"; __close(game);` : undefined;
    },
  };
}

/** Makes each game's modules the body of a function, which the shell runs afresh on each entry. */
const wrapGamesPlugin = (): Plugin =>
  editPlugin("wrap games", (text) => {
    text.replaceAll(/__open\((".*")\);/g, "__game($1, function () {");
    text.replaceAll(/__close\((.*)\);/g, "return $1; });");
  });

export type Linked = Pick<Program, "code" | "sourceMap">;

export function linkedFrom(chunk: OutputChunk): Linked {
  return { code: chunk.code.replace(/\s*\/\/# sourceMappingURL.*\s*$/, ""), sourceMap: String(chunk.map) };
}

const checkPlugin = (): Plugin => ({
  name: "check",
  generateBundle(_, files) {
    for (const file of Object.values(files)) {
      if (file.type !== "chunk") continue;
      const { code, sourceMap } = linkedFrom(file);
      stopAt(
        findFaults(code).map(({ at, reason }) => `${locate(sourceMap, at) ?? "The bundle"}: ${reason}.`),
      );
    }
  },
});

/** All that Rollup needs to link a program, for `bundle` and for rollup.config.mjs alike. */
export function linkOptions(
  modules: Modules,
  settings: BuildSettings,
): RollupOptions & { output: OutputOptions & { plugins: (Plugin | false)[] } } {
  const { driver } = DISPLAYS[settings.profile.display];
  const aliases = {
    "#display": `firmware/displays/${driver}.ts`,
    "#input": "firmware/input/index.ts",
    "#system": "firmware/system.ts",
  };
  // Without a getter anywhere, reading a property does nothing, and a read that is not used can go.
  const hasAccessors = Object.values(modules).some(({ names }) => names.hasAccessors);
  const onBoard: Module[] = [];
  const bakedKeys = new Set<string>();
  return {
    input: "entry",
    plugins: [
      entryPlugin(modules, settings.games),
      bakePlugin(modules, settings, bakedKeys),
      modulesPlugin(modules, aliases, onBoard, (id) =>
        settings.ownIds.some((own) => id.startsWith(gameFolder(own))),
      ),
    ],
    treeshake: { unknownGlobalSideEffects: false, propertyReadSideEffects: hasAccessors },
    onwarn: (warning) => {
      throw new UserError(warning.message);
    },
    output: {
      format: "es",
      sourcemap: true,
      sourcemapExcludeSources: true,
      // Rollup takes a module's name for a path from the working folder, and would make it relative to the output.
      sourcemapPathTransform: (source, map) =>
        relative("", resolve(dirname(map), source))
          .split(sep)
          .join("/"),
      plugins: [
        inlinePlugin(),
        wrapGamesPlugin(),
        ...minifyPlugins(settings, hasAccessors, () => choosePropertyNames(modules, onBoard, bakedKeys)),
        hasAccessors && forceReadsPlugin(),
        declarePlugin(),
        checkPlugin(),
      ],
    },
  };
}

/** Takes out only the white space, because places in a program are offsets into one line. */
const oneLinePlugin = (): Plugin => ({
  name: "one line",
  renderChunk: (code) =>
    transformSync(code, { minifyWhitespace: true, legalComments: "none", target: "es5", sourcemap: true }),
});

/** Quick, but neither minified nor checked, and so only for the simulator. */
export async function bundleDraft(modules: Modules, settings: BuildSettings): Promise<Linked> {
  const options = linkOptions(modules, settings);
  const plugins = [wrapGamesPlugin(), oneLinePlugin()];
  return linkedFrom((await (await rollup(options)).generate({ ...options.output, plugins })).output[0]);
}

export async function bundle(modules: Modules, settings: BuildSettings): Promise<Linked> {
  const options = linkOptions(modules, settings);
  const { output } = await (await rollup(options)).generate(options.output);
  return linkedFrom(output[0]);
}
