// The step that is the same for every board: check the types, and lower each module to ES5.
import { createRequire } from "node:module";
import { join, relative, sep } from "node:path";
import type typescriptPlugin from "@rollup/plugin-typescript";
import { rollup, type Plugin, type RollupLog } from "rollup";
import type { CompilerHost, CompilerOptions, Program, SourceFile } from "typescript";
import { digest, digestBuildCode, recall, remember } from "./cache.ts";
import { findNameFacts, type NameFacts } from "./name-facts.ts";
import { findRefusals } from "./refusals.ts";
import { importedPath, type Sources } from "./sources.ts";
import { stopAt } from "./stop.ts";
import { ts } from "./typescript.ts";
import { dropVoidReturns } from "./void-arrows.ts";

export interface Module {
  code: string;
  map: string;
  /** Changes with any source that could change this module's types. */
  key: string;
  names: NameFacts;
  /** Why a board cannot run it. It may still serve a *.const.ts module. */
  refusals: string[];
}

/** By path from the package root, with forward slashes. */
export type Modules = Record<string, Module>;

const require = createRequire(import.meta.url);
const typescript: typeof typescriptPlugin.default = require("@rollup/plugin-typescript");
const isEmitted = (path: string): boolean => /(?<!\.d)\.ts$/.test(path);

const importsByHash = new Map<string, string[]>();

/** A module's key covers its text, all that it imports however indirectly, and the files that every module sees. */
function keysOf(sources: Sources): Record<string, string> {
  const paths = Object.keys(sources);
  const files = new Map(
    paths.map((path) => {
      const hash = digest(path, sources[path]);
      const specifiers =
        importsByHash.get(hash) ??
        ts.preProcessFile(sources[path]).importedFiles.map(({ fileName }) => fileName);
      importsByHash.set(hash, specifiers);
      const imports = specifiers.map((specifier) => importedPath(specifier, path, sources));
      return [path, { imports, hash }];
    }),
  );
  const seenByAll = paths.filter(
    (path) =>
      !isEmitted(path) ||
      /\bdeclare (global|module)\b/.test(sources[path]) ||
      !/^(import|export)\b/m.test(sources[path]),
  );
  function keyOf(path: string): string {
    const reached = new Set([path, ...seenByAll]);
    for (const next of reached) files.get(next)?.imports.forEach((imported) => reached.add(imported));
    return digest(...[...reached].map((each) => files.get(each)?.hash ?? each));
  }
  return Object.fromEntries(paths.filter(isEmitted).map((path) => [path, keyOf(path)]));
}

/** A process parses a file again only if its text has changed. That of a library never does. */
const parsed = new Map<string, { text?: string; tree?: SourceFile }>();

/** A TypeScript for the plugin that reads `textOf`, and checks and emits only the files that are `wanted`. */
function narrowedTypeScript(
  textOf: (file: string) => string | undefined,
  wanted: (file: string) => boolean,
  onChecked: (file: SourceFile, program: Program) => void,
): typeof ts {
  const createBuilder = (roots: string[], options: CompilerOptions, host: CompilerHost): unknown => {
    const read = host.getSourceFile;
    host.getSourceFile = (file, ...rest) => {
      const text = textOf(file);
      if (!parsed.has(file) || parsed.get(file)?.text !== text)
        parsed.set(file, { text, tree: read(file, ...rest) });
      return parsed.get(file)?.tree;
    };
    host.getSourceFileByPath = undefined;
    const builder = ts.createAbstractBuilder(roots, options, host);
    const program = builder.getProgram();
    const files = program.getSourceFiles().filter(({ fileName }) => wanted(fileName));
    builder.getSemanticDiagnostics = () => files.flatMap((file) => program.getSemanticDiagnostics(file));
    builder.emit = (_, write, token, onlyTypes, transformers) => {
      const diagnostics = files.flatMap((file) => {
        onChecked(file, program);
        return program.emit(file, write, token, onlyTypes, transformers).diagnostics;
      });
      return { emitSkipped: false, diagnostics };
    };
    return builder;
  };
  // The plugin always sets watchers, which would walk all of node_modules for nothing.
  const noWatcher = (): { close(): void } => ({ close() {} });
  const readFile = (file: string): string | undefined => textOf(file) ?? ts.sys.readFile(file);
  const sys = { ...ts.sys, readFile, watchFile: noWatcher, watchDirectory: noWatcher };
  return { ...ts, sys, createEmitAndSemanticDiagnosticsBuilderProgram: createBuilder as never };
}

/** Checks and lowers the modules that `keys` lists. */
async function lower(root: string, sources: Sources, keys: Record<string, string>): Promise<Modules> {
  const nameOf = (path: string): string => relative(root, path).split(sep).join("/");
  const found: Record<string, Pick<Module, "names" | "refusals">> = {};
  const modules: Modules = {};
  const problems: string[] = [];

  const collect: Plugin = {
    name: "collect",
    // Each module is an entry of its own, so imports need not be followed.
    resolveId: { order: "pre", handler: (id, importer) => (importer ? { id, external: true } : id) },
    transform(code, id) {
      const path = nameOf(id);
      const map = { ...this.getCombinedSourcemap(), sources: [path], sourcesContent: undefined };
      modules[path] = { code, map: JSON.stringify(map), key: keys[path], ...found[path] };
      return { code: "", map: null };
    },
  };
  function note({ plugin, loc, message }: RollupLog): void {
    const place = loc?.file ? `${nameOf(loc.file)}:${loc.line}: ` : "";
    if (plugin === "typescript") problems.push(place + message.replace(/^.*?(?=TS\d)/, ""));
  }
  function examine(file: SourceFile, program: Program): void {
    const path = nameOf(file.fileName);
    const checker = program.getTypeChecker();
    if (path in keys)
      found[path] = { names: findNameFacts(file, checker), refusals: findRefusals(file, path, checker) };
  }

  try {
    const compiler = typescript({
      typescript: narrowedTypeScript(
        (file) => sources[nameOf(file)],
        (file) => nameOf(file) in keys || (nameOf(file) in sources && !isEmitted(file)),
        examine,
      ),
      tsconfig: join(root, "firmware", "tsconfig.json"),
      filterRoot: root,
      noEmit: false,
      paths: { tslib: [require.resolve("tslib").replace(/js$/, "d.ts")] },
      sourceMap: true,
      transformers: { before: [{ type: "typeChecker", factory: dropVoidReturns }] },
      include: ["src/**/*.ts", "firmware/**/*.ts"],
    });
    const input = Object.keys(keys).map((path) => join(root, path));
    await (await rollup({ input, plugins: [compiler, collect], treeshake: false, onwarn: note })).close();
  } catch (error) {
    if (!problems.length) throw error;
  }
  stopAt(problems);
  return modules;
}

/** Compiles everything for nothing, so that the next compile finds TypeScript loaded and the files parsed. */
export async function warmUp(root: string, sources: Sources): Promise<void> {
  await lower(root, sources, keysOf(sources));
}

/** Takes from the last compile every module that no edit since can have changed. */
export async function compile(root: string, sources: Sources): Promise<Modules> {
  const cacheKey = digest("last modules", digestBuildCode());
  const last = recall<Modules>(cacheKey) ?? {};
  const keys = Object.entries(keysOf(sources));
  const stale = keys.filter(([path, key]) => last[path]?.key !== key);
  const fresh = stale.length ? await lower(root, sources, Object.fromEntries(stale)) : {};
  const modules = Object.fromEntries(keys.map(([path]) => [path, fresh[path] ?? last[path]]));
  // Those of other sources stay, so that building a small package does not cost the next build a whole compile.
  if (stale.length) remember(cacheKey, { ...last, ...fresh });
  return modules;
}
