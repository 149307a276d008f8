// Runs each *.const.ts module here on the desktop, and replaces it by the values that it exports.
import { runInNewContext } from "node:vm";
import { rollup, type Plugin } from "rollup";
import { reasonOf, UserError } from "../user-error.ts";
import type { Modules } from "./compile.ts";
import { modulesPlugin } from "./modules-plugin.ts";

const fromBase64 = (bytes: Buffer): string => `/*#__PURE__*/ atob("${bytes.toString("base64")}")`;

/** See `madeOnCall` in src/platform/pack.const.ts. Any other function serves only other *.const.ts files. */
const isMadeOnCall = (value: unknown): value is () => unknown =>
  typeof value === "function" && "isBaked" in value;

function toSource(value: unknown): string {
  if (typeof value === "string") {
    return /^[ -~\t\n]*$/.test(value) ? JSON.stringify(value) : fromBase64(Buffer.from(value, "latin1"));
  }
  if (isMadeOnCall(value)) return `function(){return ${toSource(value())}}`;
  if (Array.isArray(value)) return `[${value.map(toSource).join(",")}]`;
  if (ArrayBuffer.isView(value)) {
    const items = [...(value as Uint8Array)];
    if (value.constructor.name !== "Uint8Array")
      return `/*#__PURE__*/ new ${value.constructor.name}([${items}])`;
    return `/*#__PURE__*/ E.toUint8Array(${fromBase64(Buffer.from(items))})`;
  }
  if (typeof value !== "object" || !value) return String(value);
  if ("global" in value) return String(value.global);
  const properties = Object.entries(value).map(([key, item]) => `${key}:${toSource(item)}`);
  return `{${properties.join(",")}}`;
}

export async function evaluate(
  id: string,
  modules: Modules,
  settings: object,
): Promise<Record<string, unknown>> {
  const bundle = await rollup({
    input: id,
    plugins: [modulesPlugin(modules)],
    treeshake: false,
    onwarn() {},
  });
  const { output } = await bundle.generate({ format: "cjs", exports: "named" });
  const exports = {};
  try {
    runInNewContext(output[0].code, { exports, BUILD: settings });
  } catch (error) {
    throw new UserError(`${id}: ${reasonOf(error)}. Mend it, then build again.`);
  }
  return exports;
}

export function bakePlugin(modules: Modules, settings: object): Plugin {
  return {
    name: "bake",
    async load(id) {
      if (!id.endsWith(".const.ts")) return undefined;
      return Object.entries(await evaluate(id, modules, settings))
        .filter(([, value]) => typeof value !== "function" || isMadeOnCall(value))
        .map(([name, value]) => `export var ${name} = ${toSource(value)};`)
        .join("\n");
    },
  };
}
