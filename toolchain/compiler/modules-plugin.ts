import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Plugin } from "rollup";
import type { Module, Modules } from "./compile.ts";
import { importedPath, isConstModule, isSourceImport } from "./sources.ts";
import { stopAt } from "./stop.ts";

const TSLIB = join(dirname(createRequire(import.meta.url).resolve("tslib")), "tslib.es6.mjs");

/** What TypeScript calls for a spread or a rest. Those of tslib use what Espruino lacks. */
const HELPERS = `
  export { __makeTemplateObject } from ${JSON.stringify(TSLIB)};
  export var __assign = /*#__PURE__*/ (function () { return Object.assign; })();
  export function __spreadArray(to, from) {
    for (var index = 0; index < from.length; index++) to.push(from[index]);
    return to;
  }
  export function __rest(from, taken) {
    var rest = {};
    Object.keys(from).forEach(function (key) { if (taken.indexOf(key) < 0) rest[key] = from[key]; });
    return rest;
  }`;

/**
 * Serves compiled modules to Rollup from memory, and lists them in `served`. Rollup would drop an endless loop that has
 * no effect, and so hide a mistake. It leaves the modules that are `keptWhole` to the minifier, which does not.
 */
export function modulesPlugin(
  modules: Modules,
  aliases: Record<string, string>,
  served: Module[],
  keptWhole: (id: string) => boolean,
): Plugin {
  return {
    name: "modules",
    resolveId: (id, importer = "") =>
      isSourceImport(id) ? importedPath(id, importer, modules) : (aliases[id] ?? id),
    load(id) {
      if (id === "tslib") return HELPERS;
      if (!(id in modules)) return undefined;
      served.push(modules[id]);
      return {
        code: modules[id].code,
        map: modules[id].map,
        moduleSideEffects: keptWhole(id) ? "no-treeshake" : null,
      };
    },
    moduleParsed: ({ id }) => stopAt(isConstModule(id) ? [] : (modules[id]?.refusals ?? [])),
  };
}
