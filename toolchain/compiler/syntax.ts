import { parse, type Program } from "acorn";
import { analyze, type Scope } from "eslint-scope";
import MagicString from "magic-string";
import type { OutputBundle, OutputChunk, Plugin, SourceMapInput } from "rollup";

export interface Script {
  tree: Program;
  /** The global scope first. */
  scopes: Scope[];
}

let last: { code: string; ecmaVersion: unknown; script: Script } | undefined;

/** Steps that follow one another often read the same text, so they share the result, and must not change it. */
export function parseScript(code: string, ecmaVersion: 5 | "latest" = "latest"): Script {
  if (last?.code !== code || last.ecmaVersion !== ecmaVersion)
    last = { code, ecmaVersion, script: analyse(code, ecmaVersion) };
  return last.script;
}

function analyse(code: string, ecmaVersion: 5 | "latest"): Script {
  const tree = parse(code, {
    ecmaVersion,
    ranges: true,
    sourceType: ecmaVersion === 5 ? "script" : "module",
  });
  // As a module, so that top-level names are resolved like any others.
  const program = { ...tree, sourceType: "module" } as Parameters<typeof analyze>[0];
  return {
    tree,
    scopes: analyze(program, { ecmaVersion: 6, sourceType: "module", ignoreEval: true }).scopes.slice(1),
  };
}

/** eslint-scope's nodes are acorn's, under ESTree's types. */
export const rangeOf = (node: { range?: [number, number] }): [number, number] => node.range ?? [0, 0];

export const startOfBody = ({ block }: Scope): number => ("params" in block ? rangeOf(block.body)[0] + 1 : 0);

/** Rollup also takes a map whose mappings are still numbers, which saves encoding and decoding them. Its types do not say so. */
export const decodedMap = (map: object | null | undefined): SourceMapInput => map as SourceMapInput;

/** A rollup step that edits the bundle's text and keeps its source map true. */
export function editPlugin(name: string, edit: (text: MagicString, code: string) => void): Plugin {
  return {
    name,
    renderChunk(code) {
      const text = new MagicString(code);
      edit(text, code);
      if (!text.hasChanged()) return null;
      return { code: text.toString(), map: decodedMap(text.generateDecodedMap({ hires: "boundary" })) };
    },
  };
}

/** A unit's finished code, which is one line, and its source map. */
export function finishedIn(files: OutputBundle): { code: string; sourceMap: string } {
  const { code, map } = Object.values(files).find(({ type }) => type === "chunk") as OutputChunk;
  return { code: code.trimEnd(), sourceMap: String(map) };
}
