import { createRequire } from "node:module";
import { dirname, join, posix } from "node:path";
import type { Plugin } from "rollup";
import type { Modules } from "./compile.ts";

const TSLIB = join(dirname(createRequire(import.meta.url).resolve("tslib")), "tslib.es6.mjs");

/** Serves compiled modules to rollup from memory. */
export function modulesPlugin(modules: Modules, aliases: Record<string, string> = {}): Plugin {
  return {
    name: "modules",
    resolveId(id, importer = "") {
      if (id === "tslib") return TSLIB;
      if (id.startsWith(".")) return `${posix.join(posix.dirname(importer), id)}.ts`;
      return aliases[id] ?? id;
    },
    load: (id) => modules[id],
  };
}
