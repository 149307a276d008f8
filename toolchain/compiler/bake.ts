// Runs each *.const.ts module here on the desktop, and replaces it by the values that it exports.
import { createRequire } from "node:module";
import { compileFunction, createContext } from "node:vm";
import { transformSync } from "esbuild";
import type { Plugin } from "rollup";
import { reasonOf, UserError } from "../user-error.ts";
import type { Modules } from "./compile.ts";
import { toSource, Unbakeable } from "./literal.ts";
import { MARKS } from "./marks.ts";
import type { BuildSettings } from "./settings.ts";
import { importedPath, isConstModule } from "./sources.ts";
import { stopAt } from "./stop.ts";

type Exports = Record<string, unknown>;

/** The latest CommonJS form of each module, with the code that it was made from. */
const scripts = new Map<string, { code: string; script: string }>();

function scriptOf(id: string, code: string): string {
  const known = scripts.get(id);
  if (known?.code === code) return known.script;
  const script = transformSync(code, { format: "cjs", banner: '"use strict";' }).code;
  scripts.set(id, { code, script });
  return script;
}

/** Gives a function that runs a module, once, and returns its exports. */
export function moduleRunner(modules: Modules, settings: BuildSettings): (id: string) => Exports {
  const parsingContext = createContext({ BUILD: { ...settings, mark: MARKS }, BOARD: settings.profile });
  const started = new Map<string, { exports: Exports }>();
  return function run(id): Exports {
    const known = started.get(id);
    if (known) return known.exports;
    const module = { exports: {} };
    started.set(id, module);
    function load(specifier: string): Exports {
      if (specifier === "tslib") return createRequire(import.meta.url)("tslib");
      if (!specifier.startsWith(".")) throw new Error(`"${specifier}" cannot be imported at build time`);
      return run(importedPath(specifier, id, modules));
    }
    try {
      compileFunction(scriptOf(id, modules[id].code), ["module", "require"], { parsingContext })(
        module,
        load,
      );
    } catch (error) {
      started.delete(id);
      throw error instanceof UserError
        ? error
        : new UserError(`${id}: ${reasonOf(error)}. Mend it, then build again.`);
    }
    return module.exports;
  };
}

/** Adds to `keptKeys` the keys of baked objects that the types do not list, which must keep their spelling. */
export function bakePlugin(modules: Modules, settings: BuildSettings, keptKeys: Set<string>): Plugin {
  const run = moduleRunner(modules, settings);
  /** An export that cannot be baked may still serve other *.const.ts modules, so it is refused only if it is linked. */
  const refusals: string[] = [];

  function bake(id: string, name: string, value: unknown): string {
    const { line, isOpen } = modules[id].names.exports[name];
    try {
      return toSource(value, isOpen ? keptKeys : new Set());
    } catch (error) {
      if (!(error instanceof Unbakeable)) throw error;
      const reason = `\`${name}\` is used on the board, but ${error.message} cannot be baked`;
      return `/*#__PURE__*/ __unbaked(${refusals.push(`${id}:${line}: ${reason}. Export plain data, or move it out of this file.`) - 1})`;
    }
  }

  return {
    name: "bake",
    // The work is left to `transform`, whose errors Rollup passes on as they are.
    load: (id) => (isConstModule(id) ? "" : undefined),
    transform(_, id) {
      if (!isConstModule(id)) return undefined;
      const code = Object.entries(run(id))
        .map(
          ([name, value]) =>
            `export ${name === "default" ? name : `var ${name} =`} ${bake(id, name, value)};`,
        )
        .join("\n");
      return { code, map: null };
    },
    renderChunk(code) {
      stopAt([...code.matchAll(/__unbaked\((\d+)\)/g)].map(([, index]) => refusals[Number(index)]));
    },
  };
}
