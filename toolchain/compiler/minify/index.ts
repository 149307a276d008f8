// Makes a unit's code short, and quick for Espruino. No pass looks at types, and no property is renamed.
import type { Plugin } from "rollup";
import { minify as terse, type MinifyOptions } from "terser";
import { decodedMap } from "../syntax.ts";
import type { Unit } from "../units.ts";
import { builtInsPlugin } from "./built-ins.ts";
import { findHot, pinHot } from "./hot.ts";
import { inlinePlugin } from "./inline.ts";
import { keywordsPlugin } from "./keywords.ts";
import { chooseNames, shortName, type Names } from "./names.ts";
import { inlineTiny } from "./tiny.ts";

export type { Names };

function terser(options: () => MinifyOptions): Plugin {
  const format = { ascii_only: true, comments: false, wrap_func_args: false };
  return {
    name: "terser",
    async renderChunk(source) {
      const { code = "", decoded_map } = await terse(source, {
        ecma: 5,
        toplevel: true,
        sourceMap: true,
        format,
        ...options(),
      });
      return { code, map: decodedMap(decoded_map) };
    },
  };
}

/** Fills `names` in as it goes. */
export function minify(unit: Unit, hasAccessors: boolean, names: Names): Plugin[] {
  // Espruino does not hoist.
  const compress = { passes: 2, hoist_funs: true, inline: 3, pure_getters: !hasAccessors } as const;
  const hot = new Set<string>();
  const renames: Record<string, string> = {};
  return [
    inlinePlugin(),
    builtInsPlugin(),
    findHot(hot),
    // First a function's statements go into its only caller, where they can. Then cold functions move there whole.
    terser(() => ({ compress: { ...compress, passes: 1, reduce_funcs: false }, mangle: false })),
    inlineTiny(),
    pinHot(hot),
    // Nothing says which of a user's functions are hot, and one would have to step over all that had moved into it.
    terser(() => ({ compress: { ...compress, reduce_funcs: !unit.game?.isOwn }, mangle: false })),
    chooseNames(unit, hot, names, renames),
    terser(() => ({
      compress: false,
      mangle: { nth_identifier: { get: shortName } },
      nameCache: { vars: { props: renames } },
    })),
    ...(unit.isTokenised ? [keywordsPlugin()] : []),
  ];
}
