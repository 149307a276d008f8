// The step that is the same for every board: check the types, and lower each module to ES5.
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, sep } from "node:path";
import typescriptPlugin from "@rollup/plugin-typescript";
import { rollup, type Plugin, type RollupLog } from "rollup";
import { UserError } from "../user-error.ts";
import { dropVoidReturns } from "./void-arrows.ts";

/** By path from the package root, with forward slashes. */
export type Modules = Record<string, { code: string; map: string }>;

// The plugin's types describe its CommonJS build.
const typescript = typescriptPlugin as unknown as typeof typescriptPlugin.default;

export async function compile(root: string): Promise<Modules> {
  const nameOf = (path: string): string => relative(root, path).split(sep).join("/");
  const input = ["src", "firmware"]
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((file) =>
        join(root, folder, file),
      ),
    )
    .filter((file) => /(?<!\.d)\.ts$/.test(file));
  const modules: Modules = {};
  const problems = new Set<string>();

  const collect: Plugin = {
    name: "collect",
    // Each module is an entry of its own, so imports need not be followed.
    resolveId: { order: "pre", handler: (id, importer) => (importer ? { id, external: true } : id) },
    transform(code, id) {
      const map = { ...this.getCombinedSourcemap(), sources: [nameOf(id)], sourcesContent: undefined };
      modules[nameOf(id)] = { code, map: JSON.stringify(map) };
    },
  };
  function note({ plugin, loc, message }: RollupLog): void {
    const place = loc?.file ? `${nameOf(loc.file)}:${loc.line}: ` : "";
    if (plugin === "typescript") problems.add(place + message.replace(/^.*?(?=TS\d)/, ""));
  }

  try {
    const compiler = typescript({
      tsconfig: join(root, "firmware", "tsconfig.json"),
      filterRoot: root,
      noEmit: false,
      paths: {
        tslib: [
          createRequire(import.meta.url)
            .resolve("tslib")
            .replace(/js$/, "d.ts"),
        ],
      },
      sourceMap: true,
      transformers: { before: [{ type: "typeChecker", factory: dropVoidReturns }] },
      include: ["src/**/*.ts", "firmware/**/*.ts"],
    });
    await (await rollup({ input, plugins: [compiler, collect], treeshake: false, onwarn: note })).close();
  } catch (error) {
    if (!problems.size) throw error;
  }
  if (problems.size)
    throw new UserError([...problems, "The build stopped. Mend the above, then build again."].join("\n"));
  return modules;
}
