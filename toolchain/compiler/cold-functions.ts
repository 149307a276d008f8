// A declared function takes six or seven blocks of RAM, although its code stays in Storage. An ESP32 has too few of
// those for a whole game, and speed and stack to spare. So there a cold function is not declared at all: `f(x)`
// becomes `$(start, length)(x)`, and the loader `$` evaluates that stretch of the data file afresh.
import type { CallExpression } from "acorn";
import { simple } from "acorn-walk";
import type { Scope, Variable } from "eslint-scope";
import type { Plugin } from "rollup";
import { excerpt, type Edit, type Excerpt } from "./excerpt.ts";
import { editPlugin, parseScript, rangeOf, startOfBody, type Script } from "./syntax.ts";

/** Survives minifying, and so tells `cutColdFunctions` which they are. */
const MARK = "__load";
/** A loader is a function too, and pays only where it stands for this many. */
const FEWEST_IN_SCOPE = 3;

/** Of the functions marked @hot, so many in each file stay in RAM: those with the most callers. */
const MOST_HOT = 6;

/** Each scope has its own loader, since `eval` sees the scope that it is called in. These are by depth. */
const LOADERS = ["$", "_", "$$"];
const PARAMETERS = ["$_", "_$"];
export const LOADER_NAMES = [...LOADERS, ...PARAMETERS];
/** Every place in the data file is written with this many digits, so that no edit changes a function's length. */
const DIGITS = 6;

function callees({ tree }: Script): Set<unknown> {
  const found = new Set<unknown>();
  simple(tree, { CallExpression: ({ callee }: CallExpression) => void found.add(callee) });
  return found;
}

/** `hot` names the functions marked @hot. The new names are added to `reserved`, for the minifier to keep. */
export const markColdPlugin = (hot: Set<string>, reserved: string[]): Plugin =>
  editPlugin("mark cold functions", (text, code) => {
    const script = parseScript(code);
    const called = callees(script);
    // One that is passed around must stay the same object, and whoever holds it keeps it in RAM anyway.
    const canLoad = ({ defs, references }: Variable): boolean =>
      defs.length === 1 &&
      defs[0].node.type === "FunctionDeclaration" &&
      defs[0].type === "FunctionName" &&
      references.every(({ identifier }) => called.has(identifier)) &&
      // Each watch would keep the loader's frame too, which takes more than the function does.
      !code.slice(...rangeOf(defs[0].node)).includes("setWatch(");
    function rename({ identifiers, references }: Variable, name: string): void {
      for (const use of [...identifiers, ...references.map(({ identifier }) => identifier)])
        text.overwrite(...rangeOf(use), name);
    }
    for (const scope of script.scopes) {
      const { variables } = scope;
      // The minifier would leave these as they are, where they would hide a loader.
      for (const variable of variables.filter(({ name }) => reserved.includes(name)))
        rename(variable, `${variable.name}$own`);
      const loadable = variables.filter(canLoad).sort((a, b) => b.references.length - a.references.length);
      const staying = loadable.filter(({ name }) => hot.has(name)).slice(0, MOST_HOT);
      const cold = loadable.filter((variable) => !staying.includes(variable));
      if (cold.length < FEWEST_IN_SCOPE) continue;
      for (const variable of cold) {
        const name = MARK + reserved.length;
        reserved.push(name);
        rename(variable, name);
      }
    }
  });

/** Takes the marked functions out of the code, and puts them after the strings that `stored` has cut out of it. */
export function cutColdFunctions(
  code: string,
  stored: { edits: Edit[]; strings: string },
  cutter: string,
): { edits: Edit[]; functions: Excerpt[]; data: string } {
  const cold = parseScript(code).scopes.flatMap(({ variables }) =>
    variables.filter(({ name }) => name.startsWith(MARK)),
  );
  const scopes = new Set(cold.map(({ scope }) => scope));
  const depthOf = ({ upper }: Scope): number => (upper ? depthOf(upper) + +scopes.has(upper) : 0);
  const loaderOf = (scope: Scope): string => LOADERS[depthOf(scope)] ?? "$".repeat(depthOf(scope) + 1);

  /** `lengths` are those of the functions' texts. */
  function cutWith(lengths: number[]): { edits: Edit[]; functions: Excerpt[] } {
    const edits = [...stored.edits];
    for (const scope of scopes) {
      const text = `function ${loaderOf(scope)}(${PARAMETERS}){return eval(${cutter}(${PARAMETERS}))}`;
      edits.push({ range: [startOfBody(scope), startOfBody(scope)], text });
    }
    let start = stored.strings.length;
    cold.forEach(({ scope, defs, references }, index) => {
      const place = [start, lengths[index]].map((number) => String(number).padStart(DIGITS));
      start += lengths[index];
      edits.push({ range: rangeOf(defs[0].node), text: "" });
      for (const use of references)
        edits.push({ range: rangeOf(use.identifier), text: `${loaderOf(scope)}(${place})` });
    });
    const functions = cold.map(({ defs: [{ node, name }] }) => {
      const [start, end] = rangeOf(node);
      return excerpt(
        code,
        [start, end],
        [
          ...edits.filter(({ range }) => range[0] > start && range[0] < end),
          { range: [start, rangeOf(name)[1]], text: "(function" },
          { range: [end, end], text: ")" },
        ],
      );
    });
    return { edits, functions };
  }

  const measured = cutWith(cold.map(() => 0)).functions.map(({ text }) => text.length);
  const { edits, functions } = cutWith(measured);
  return { edits, functions, data: stored.strings + functions.map(({ text }) => text).join("") };
}
