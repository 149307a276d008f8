// Runs each *.const.ts module here on the desktop, and replaces it by the values that it exports.
import type { Plugin } from "rollup";
import type { Modules } from "../types/index.ts";
import { toSource, Unbakeable } from "./literal.ts";
import { moduleRunner } from "./run-modules.ts";
import type { Unit } from "../units.ts";
import { isConstModule } from "../read/sources.ts";
import { stopAt } from "../stop.ts";

export function bake(unit: Unit, modules: Modules): Plugin {
  const run = moduleRunner(modules, unit);
  /** An export that cannot be baked may still serve other *.const.ts modules, so it is refused only if it is linked. */
  const refusals: string[] = [];

  function sourceOf(id: string, name: string, value: unknown): string {
    const line = modules[id].exportLines[name];
    try {
      return toSource(value);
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
            `export ${name === "default" ? name : `var ${name} =`} ${sourceOf(id, name, value)};`,
        )
        .join("\n");
      return { code, map: null };
    },
    renderChunk(code) {
      stopAt([...code.matchAll(/__unbaked\((\d+)\)/g)].map(([, index]) => refusals[Number(index)]));
    },
  };
}
