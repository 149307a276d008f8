import type { Plugin } from "rollup";
import { minify, type MinifyOptions } from "terser";

const BUILT_INS = [
  Object,
  Function,
  Array,
  String,
  Number,
  Math,
  JSON,
  Error,
  Object.getPrototypeOf(Uint8Array),
];
/** Espruino's own short globals, which a shortened name must not hide, and a keyword of its. */
const TAKEN_NAMES = [
  "E",
  "g",
  "of",
  ...[..."ABCDHV"].flatMap((port) => [...Array(10).keys()].map((n) => port + n)),
];

function foreignProperties(espruinoTypes: string): string[] {
  const standard = BUILT_INS.flatMap((type) =>
    [type, type.prototype ?? {}].flatMap(Object.getOwnPropertyNames),
  );
  const espruino = espruinoTypes.replace(/\/\/.*|\/\*[^]*?\*\//g, "").match(/\w+(?=\??[:(<])/g) ?? [];
  return [...standard, ...espruino, "trys"];
}

export function minifyPlugin(espruinoTypes: string): Plugin {
  const options: MinifyOptions = {
    ecma: 5,
    toplevel: true,
    sourceMap: true,
    compress: {
      passes: 3,
      // Espruino does not hoist.
      hoist_funs: true,
      // A function moved to its one caller would be parsed again on every call.
      inline: 1,
      reduce_funcs: false,
      pure_getters: true,
    },
    mangle: {
      reserved: TAKEN_NAMES,
      properties: { builtins: true, reserved: foreignProperties(espruinoTypes) },
    },
    format: { ascii_only: true, comments: false, wrap_func_args: false },
  };
  return {
    name: "minify",
    async renderChunk(source) {
      const { code = "", map } = await minify(source, structuredClone(options));
      return { code, map: String(map) };
    },
  };
}
