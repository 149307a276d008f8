// Joins a unit's modules. What it uses of the shell or of a library stays an import, under its name on the board.
import { dirname, relative, resolve, sep } from "node:path";
import type { InputOptions, OutputOptions, Plugin, RenderedChunk } from "rollup";
import { OWN_GAMES } from "../../formats/locate.ts";
import { UserError } from "../../user-error.ts";
import { importedPath, isSourceImport } from "../read/sources.ts";
import { stopAt } from "../stop.ts";
import type { Modules } from "../types/index.ts";
import type { Unit } from "../units.ts";
import { HELPERS } from "./helpers.ts";

const ENTRY = "entry";
const ON_BOARD = "board";
/** The rest of a driver, which only code that is left behind may import. */
const OUT_OF_REACH = "out of reach";
/** After the name of a module of the shell's, this asks for the module itself, which still gives its constants. */
const ITSELF = "?itself";

function residentModule(id: string, names: Record<string, string>): string {
  const imports = Object.entries(names).map(([name, onBoard]) => `${onBoard} as ${name}`);
  return `export { ${imports} } from "${ON_BOARD}"; export * from "${id.startsWith("src/platform/") ? id + ITSELF : OUT_OF_REACH}";`;
}

/** A second copy of one of the shell's variables would part from the first. */
function checkOnlyConstantsAreCopied({ modules, imports }: RenderedChunk): void {
  if (imports.includes(OUT_OF_REACH))
    throw new Error("A game uses a part of a driver that interface.ts does not list.");
  for (const [id, { code }] of Object.entries(modules)) {
    const rest = code
      ?.replace(/\/\*[^]*?\*\/|\/\/.*|var [A-Z_]+(\$\d)? = ([\d.eA-Z_]+|"[^"]*");/g, "")
      .trim();
    if (id.endsWith(ITSELF) && rest)
      throw new Error(`A game uses a part of ${id} that interface.ts does not list: ${rest}`);
  }
}

function modulesPlugin({ entry, residents, board }: Unit, modules: Modules): Plugin {
  return {
    name: "link",
    resolveId: (id, importer = "") =>
      isSourceImport(id) ? importedPath(id, importer, modules) : (board?.aliases[id] ?? id),
    load(id) {
      if (id === ENTRY) return entry;
      if (id === "tslib") return HELPERS;
      if (id in residents) return residentModule(id, residents[id]);
      const module = modules[id.replace(ITSELF, "")];
      // Rollup would drop an endless loop that has no effect, and so hide an author's mistake. The minifier does not.
      const moduleSideEffects = id.startsWith(OWN_GAMES) ? "no-treeshake" : !id.endsWith(ITSELF);
      return module && { code: module.code, map: module.map, moduleSideEffects };
    },
    moduleParsed: ({ id }) => stopAt(modules[id]?.refusals ?? []),
    renderChunk: (_, chunk) => checkOnlyConstantsAreCopied(chunk),
  };
}

interface Linking {
  options: InputOptions;
  plugin: Plugin;
  output: OutputOptions;
  hasAccessors: boolean;
}

export function link(unit: Unit, modules: Modules): Linking {
  const hasAccessors = Object.entries(modules).some(
    ([id, module]) =>
      module.hasAccessors &&
      (!id.startsWith(OWN_GAMES) || id.startsWith(`${OWN_GAMES}${unit.game?.header.id}/`)),
  );
  return {
    hasAccessors,
    plugin: modulesPlugin(unit, modules),
    options: {
      input: ENTRY,
      external: [ON_BOARD, OUT_OF_REACH],
      treeshake: {
        unknownGlobalSideEffects: false,
        propertyReadSideEffects: hasAccessors,
        moduleSideEffects: "no-external",
      },
      onwarn: (warning) => {
        if (warning.code !== "UNUSED_EXTERNAL_IMPORT" && warning.code !== "CIRCULAR_DEPENDENCY")
          throw new UserError(warning.message);
      },
    },
    output: {
      format: "es",
      sourcemap: "hidden",
      sourcemapExcludeSources: true,
      // Rollup takes a module's name for a path from the working folder, and would make it relative to the output.
      sourcemapPathTransform: (source, map) =>
        relative("", resolve(dirname(map), source))
          .split(sep)
          .join("/")
          .replace(ITSELF, ""),
    },
  };
}
