import type { Plugin } from "rollup";
import { minify, type MinifyOptions } from "terser";
import { builtInsPlugin } from "./built-ins.ts";
import { CUTTER } from "./cut.ts";
import { END_OF_NAMING, nameOrderPlugins } from "./name-order.ts";
import type { PropertyNames } from "./property-names.ts";
import { repeatsPlugin } from "./repeats.ts";
import type { BuildSettings } from "./settings.ts";
import { decodedMap } from "./syntax.ts";

/** Espruino's own short globals and Gadgetbridge's, which a shortened name must not hide, and a keyword. */
const TAKEN_NAMES = [
  "E",
  "g",
  "GB",
  "of",
  ...[..."ABCDHV"].flatMap((port) => [...Array(10).keys()].map((n) => port + n)),
];

function terserPlugin(options: () => MinifyOptions): Plugin {
  const format = { ascii_only: true, comments: false, wrap_func_args: false };
  return {
    name: "terser",
    async renderChunk(source) {
      const { code = "", decoded_map } = await minify(source, {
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

/** `properties` is asked only once the program is linked. */
export function minifyPlugins(
  { leftInStorage }: BuildSettings,
  hasAccessors: boolean,
  properties: () => PropertyNames,
): Plugin[] {
  const order = nameOrderPlugins();
  const compress = {
    passes: 2,
    // Espruino does not hoist.
    hoist_funs: true,
    inline: 3,
    pure_getters: !hasAccessors,
  } as const;
  const reserved = [...TAKEN_NAMES, END_OF_NAMING, CUTTER];
  function shorten(): MinifyOptions {
    const { free, kept } = properties();
    const regex = new RegExp(`^(${free.join("|").replaceAll("$", "\\$")})$`);
    return { compress: false, mangle: { reserved, properties: { builtins: true, regex, reserved: kept } } };
  }
  return [
    builtInsPlugin(),
    order.findHot,
    // First a function's statements go into its only caller, where they can. Then cold functions move there whole.
    terserPlugin(() => ({ compress: { ...compress, reduce_funcs: false }, mangle: false })),
    order.pinHot,
    terserPlugin(() => ({ compress: compress, mangle: false })),
    ...(leftInStorage ? [repeatsPlugin()] : []),
    order.declareAll,
    terserPlugin(shorten),
    order.keepOnlyHot,
    order.dropRepeats,
  ];
}
