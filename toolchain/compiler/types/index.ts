// Checks the types, and lowers each module to ES5. This is the same for every board.
import { createRequire } from "node:module";
import { basename, join, relative, sep } from "node:path";
import type typescriptPlugin from "@rollup/plugin-typescript";
import { rollup, type Plugin, type RollupLog } from "rollup";
import type { CompilerHost, CompilerOptions, Program, SourceFile, System } from "typescript";
import { digest, digestBuildCode, recall, remember } from "../cache.ts";
import { findBrokenRules } from "./game-rules.ts";
import { findFacts, type ModuleFacts } from "./facts.ts";
import { withPngModules } from "../read/png-sprites.ts";
import { findRefusals } from "./refusals.ts";
import { GAME_IMPORT, GAME_MODULE, isConstModule, type Sources } from "../read/sources.ts";
import { stopAt } from "../stop.ts";
import { isEmitted, keysOf, ownModulesOnBoard } from "./imports.ts";
import { standardTransformers, withStandardImport } from "./standard.ts";
import { ts } from "./typescript.ts";
import { dropVoidReturns } from "./void-arrows.ts";

export interface Module extends ModuleFacts {
  /** As ES5, for a board. */
  code: string;
  map: string;
  /** As it was written, for the desktop. */
  source: string;
  /** Changes with any source that could change this module's types. */
  key: string;
  /** Why a board cannot run it. It may still serve a *.const.ts module. */
  refusals: string[];
}

/** By path from the package root, with forward slashes. */
export type Modules = Record<string, Module>;

const require = createRequire(import.meta.url);
const typescript: typeof typescriptPlugin.default = require("@rollup/plugin-typescript");

/** TypeScript's own advice is to change a setting, which would not give a board what it lacks. */
const withOurAdvice = (message: string): string =>
  message
    .replace(
      /^TS125[012]: .*/,
      "Espruino cannot declare a function inside a block; write `const name = () => ...`.",
    )
    .replace(
      / Do you need to (change your target library|install type definitions).*/s,
      message.includes("'console'") ? " Use `trace`." : "",
    );

/** These only say that ES5 lacks some syntax. A *.const.ts file may have it, and refusals.ts has better words for the rest. */
const ABOVE_ES5 = /^TS(1501|1503|2737|2791|18028|18045):/;

/** A process parses a file again only if its text has changed. That of a library never does. */
const parsed = new Map<string, { text?: string; tree?: SourceFile }>();

/** A TypeScript for the plugin that finds `texts` whether or not they are on the disk, and checks and emits only the files that are `wanted`. */
function narrowedTypeScript(
  texts: Map<string, string>,
  nameOf: (file: string) => string,
  wanted: (file: string) => boolean,
  onChecked: (file: SourceFile, program: Program) => void,
): typeof ts {
  const createBuilder = (roots: string[], options: CompilerOptions, host: CompilerHost): unknown => {
    const read = host.getSourceFile;
    host.getSourceFile = (file, ...rest) => {
      const text = texts.get(file);
      if (!parsed.has(file) || parsed.get(file)?.text !== text)
        parsed.set(file, { text, tree: read(file, ...rest) });
      return parsed.get(file)?.tree;
    };
    host.getSourceFileByPath = undefined;
    const builder = ts.createAbstractBuilder(roots, options, host);
    const program = builder.getProgram();
    const files = program.getSourceFiles().filter(({ fileName }) => wanted(fileName));
    builder.getSemanticDiagnostics = () => files.flatMap((file) => program.getSemanticDiagnostics(file));
    builder.emit = (_, write, token, onlyTypes) => {
      const diagnostics = files.flatMap((file) => {
        onChecked(file, program);
        const { before, after } = standardTransformers(program.getTypeChecker(), ({ fileName }) =>
          nameOf(fileName),
        );
        // All that a board can iterate has a length, so loops go by index. The option is for the check alone.
        program.getCompilerOptions().downlevelIteration = false;
        const emitted = program.emit(file, write, token, onlyTypes, {
          before: [...before, dropVoidReturns(program.getTypeChecker())],
          after,
        });
        program.getCompilerOptions().downlevelIteration = true;
        return emitted.diagnostics;
      });
      return { emitSkipped: false, diagnostics };
    };
    return builder;
  };
  // The plugin always sets watchers, which would walk all of node_modules for nothing.
  const noWatcher = (): { close(): void } => ({ close() {} });
  const files = [...texts.keys()];
  const sys: System = {
    ...ts.sys,
    readFile: (file) => texts.get(file) ?? ts.sys.readFile(file),
    fileExists: (file) => texts.has(file) || ts.sys.fileExists(file),
    directoryExists: (folder) =>
      files.some((file) => file.startsWith(folder.replace(/\/?$/, "/"))) || ts.sys.directoryExists(folder),
    readDirectory: () => files.filter((file) => file.endsWith(".ts")),
    watchFile: noWatcher,
    watchDirectory: noWatcher,
  };
  return { ...ts, sys, createEmitAndSemanticDiagnosticsBuilderProgram: createBuilder as never };
}

/** Checks and lowers the modules that `keys` lists. The others are `known`. */
async function lower(
  root: string,
  sources: Sources,
  keys: Record<string, string>,
  known: Modules = {},
): Promise<Modules> {
  const nameOf = (path: string): string => relative(root, path).split(sep).join("/");
  const found: Record<string, ModuleFacts & Pick<Module, "refusals">> = {};
  const modules: Modules = {};
  const problems: string[] = [];
  const brokenRules: string[] = [];

  const collect: Plugin = {
    name: "collect",
    // Each module is an entry of its own, so imports need not be followed.
    resolveId: { order: "pre", handler: (id, importer) => (importer ? { id, external: true } : id) },
    transform(code, id) {
      const path = nameOf(id);
      const map = { ...this.getCombinedSourcemap(), sources: [basename(path)], sourcesContent: undefined };
      modules[path] = {
        code: withStandardImport(code),
        source: sources[path],
        map: JSON.stringify(map),
        key: keys[path],
        ...found[path],
      };
      return { code: "", map: null };
    },
  };
  function note({ plugin, loc, message }: RollupLog): void {
    const place = loc?.file ? `${nameOf(loc.file)}:${loc.line}: ` : "";
    const text = message.replace(/^.*?(?=TS\d)/, "");
    if (plugin === "typescript" && !ABOVE_ES5.test(text)) problems.push(place + withOurAdvice(text));
  }
  function examine(file: SourceFile, program: Program): void {
    const path = nameOf(file.fileName);
    const checker = program.getTypeChecker();
    if (!(path in keys)) return;
    found[path] = {
      ...findFacts(file, checker),
      refusals: isConstModule(path) ? [] : findRefusals(file, path, checker),
    };
    brokenRules.push(...findBrokenRules(file, path, checker, sources));
  }

  try {
    const compiler = typescript({
      typescript: narrowedTypeScript(
        new Map(Object.entries(sources).map(([path, text]) => [join(root, path).split(sep).join("/"), text])),
        nameOf,
        (file) => nameOf(file) in keys || (nameOf(file) in sources && !isEmitted(file)),
        examine,
      ),
      tsconfig: join(root, "firmware", "tsconfig.json"),
      filterRoot: root,
      noEmit: false,
      rootDir: root,
      paths: {
        tslib: [require.resolve("tslib").replace(/js$/, "d.ts")],
        [GAME_IMPORT]: [join(root, GAME_MODULE)],
      },
      sourceMap: true,
      include: ["src/**/*.ts", "firmware/**/*.ts"],
    });
    const input = Object.keys(keys).map((path) => join(root, path));
    await (await rollup({ input, plugins: [compiler, collect], treeshake: false, onwarn: note })).close();
  } catch (error) {
    if (!problems.length) throw error;
  }
  // A refused import says more than all the type errors that come of it.
  stopAt(brokenRules.filter((rule) => rule.includes(GAME_IMPORT)));
  const refusals = ownModulesOnBoard(sources).flatMap((path) => (found[path] ?? known[path])?.refusals ?? []);
  stopAt([...problems, ...brokenRules, ...refusals]);
  return modules;
}

/** Compiles everything for nothing, so that the next compile finds TypeScript loaded and the files parsed. */
export async function warmUp(root: string, files: Sources): Promise<void> {
  const sources = await withPngModules(files);
  await lower(root, sources, keysOf(sources));
}

/** Takes from the last compile every module that no edit since can have changed. */
export async function lowerAll(root: string, files: Sources): Promise<Modules> {
  const sources = await withPngModules(files);
  const cacheKey = digest("last modules", digestBuildCode());
  const last = recall<Modules>(cacheKey) ?? {};
  const keys = Object.entries(keysOf(sources));
  const stale = keys.filter(([path, key]) => last[path]?.key !== key);
  const fresh = stale.length ? await lower(root, sources, Object.fromEntries(stale), last) : {};
  const modules = Object.fromEntries(keys.map(([path]) => [path, fresh[path] ?? last[path]]));
  // Those of other sources stay, so that building a small package does not cost the next build a whole compile.
  if (stale.length) remember(cacheKey, { ...last, ...fresh });
  return modules;
}
