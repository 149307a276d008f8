// Runs modules here on the desktop, as they were written.
import { compileFunction, createContext, runInContext } from "node:vm";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { transformSync, type TransformResult } from "esbuild";
import { UserError } from "../../user-error.ts";
import type { Modules } from "../types/index.ts";
import { MARKS } from "./marks.ts";
import type { Unit } from "../units.ts";
import { GAME_MODULE, importedPath, isConstModule, isSourceImport } from "../read/sources.ts";

type Exports = Record<string, unknown>;

const LONGEST_RUN_MS = 5000;

/** The latest CommonJS form of each module, with the code that it was made from. */
const scripts = new Map<string, { code: string; script: TransformResult }>();

function scriptOf(id: string, code: string): TransformResult {
  const known = scripts.get(id);
  if (known?.code === code) return known.script;
  const script = transformSync(code, {
    loader: "ts",
    format: "cjs",
    banner: '"use strict";',
    sourcemap: true,
  });
  scripts.set(id, { code, script });
  return script;
}

/** The TypeScript line of the innermost frame that is a game's, or else of the innermost of any module. */
function placeIn(stack: string, modules: Modules): string | undefined {
  const frames = [...stack.matchAll(/([\w/.+-]+\.ts):(\d+):(\d+)/g)].filter(([, id]) => id in modules);
  const frame = frames.find(([, id]) => /^src\/(games|own)\//.test(id)) ?? frames.at(0);
  if (!frame) return undefined;
  const [, id, line, column] = frame;
  const found = originalPositionFor(new TraceMap(scriptOf(id, modules[id].source).map), {
    line: Number(line),
    column: Number(column) - 1,
  });
  return found.line === null ? id : `${id}:${found.line}`;
}

function onlyOnBoard(): never {
  throw new Error("this needs the board, and a *.const.ts file runs on the desktop");
}

/** Gives a function that runs a module, once, and returns its exports. */
export function moduleRunner(
  modules: Modules,
  { device, board }: Pick<Unit, "device" | "board">,
): (id: string) => Exports {
  const context = createContext({
    BUILD: { device, shell: board?.facts, mark: MARKS },
    BOARD: board?.profile,
  });
  const started = new Map<string, { exports: Exports }>();
  /** The modules that have not finished, each of which imports the next. */
  const running: string[] = [];

  function load(specifier: string, importer: string): Exports {
    if (specifier.startsWith("#")) return new Proxy({}, { get: () => onlyOnBoard });
    if (!isSourceImport(specifier)) throw new Error(`"${specifier}" cannot be imported at build time`);
    const id = importedPath(specifier, importer, modules);
    // Parts of the platform need the board even to load, so each is run only once something of it is used.
    const canWait = id.startsWith("src/platform/") && !isConstModule(id) && id !== GAME_MODULE;
    return canWait ? new Proxy({}, { get: (_, name: string) => run(id)[name] }) : run(id);
  }

  function run(id: string): Exports {
    const known = started.get(id);
    if (known) return known.exports;
    const module = { exports: {} };
    started.set(id, module);
    const { code } = scriptOf(id, modules[id].source);
    const body = compileFunction(code, ["module", "require"], { parsingContext: context, filename: id });
    running.push(id);
    body(module, (specifier: string) => load(specifier, id));
    running.pop();
    return module.exports;
  }

  return (id) => {
    try {
      context.__run = () => run(id);
      return (
        started.get(id)?.exports ??
        runInContext("__run()", context, { timeout: LONGEST_RUN_MS, displayErrors: false })
      );
    } catch (error) {
      const { code, message = String(error), stack = "" } = Object(error);
      const unfinished = running.splice(0);
      for (const each of unfinished) started.delete(each);
      const place = placeIn(stack, modules) ?? unfinished.at(-1) ?? id;
      const reason =
        code === "ERR_SCRIPT_EXECUTION_TIMEOUT"
          ? `it was still running after ${LONGEST_RUN_MS / 1000} s, so it may have an endless loop`
          : message;
      throw new UserError(`${place}: ${reason}. Mend it, then build again.`);
    }
  };
}
