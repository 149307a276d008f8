// A declared function takes six or seven blocks of RAM, although its code stays in Storage. Where RAM is scarcest,
// a cold function is not declared at all: `f(x)` becomes `$(7)(x)`, and the loader `$` evaluates its text afresh.
import type { CallExpression } from "acorn";
import { simple } from "acorn-walk";
import type { Scope, Variable } from "eslint-scope";
import type { Plugin } from "rollup";
import { excerpt, type Edit, type Excerpt } from "./excerpt.ts";
import { editPlugin, fileScopes, parseScript, rangeOf, startOfBody, type Script } from "./syntax.ts";

/** Survives minifying, and so tells `cutColdFunctions` which they are. */
const MARK = "__load";
/** A loader is a function too, and pays only where it stands for this many. */
const FEWEST_IN_SCOPE = 3;
/** Loading is slow, so a game that declares fewer names than this, which fits as it is, keeps them all in RAM. */
const FEWEST_IN_GAME = 110;
/** One that is called from more places than this is too busy to load each time. */
const MOST_CALLS = 5;

/** Each scope has its own loader, since `eval` sees the scope that it is called in. These are by depth. */
const LOADERS = ["$", "_", "$$"];
const INDEX = "$_";
export const LOADER_NAMES = [...LOADERS, INDEX];

function callees({ tree }: Script): Set<unknown> {
  const found = new Set<unknown>();
  simple(tree, { CallExpression: ({ callee }: CallExpression) => void found.add(callee) });
  return found;
}

/** `hot` holds the names that stay in RAM. The new names are added to `reserved`, for the minifier to keep. */
export const markColdPlugin = (hot: Set<string>, reserved: string[]): Plugin =>
  editPlugin("mark cold functions", (text, code) => {
    const script = parseScript(code);
    const called = callees(script);
    // One that is passed around must stay the same object, and whoever holds it keeps it in RAM anyway.
    const isCold = ({ name, defs, references }: Variable): boolean =>
      defs.length === 1 &&
      defs[0].node.type === "FunctionDeclaration" &&
      defs[0].type === "FunctionName" &&
      !hot.has(name) &&
      references.length <= MOST_CALLS &&
      references.every(({ identifier }) => called.has(identifier));
    function rename({ identifiers, references }: Variable, name: string): void {
      for (const use of [...identifiers, ...references.map(({ identifier }) => identifier)])
        text.overwrite(...rangeOf(use), name);
    }
    const [, ...games] = fileScopes(script);
    const smallGames = games.filter(({ variables }) => variables.length < FEWEST_IN_GAME);
    const isResident = (scope: Scope | null): boolean =>
      !!scope && (smallGames.includes(scope) || isResident(scope.upper));
    for (const scope of script.scopes) {
      const { variables } = scope;
      // The minifier would leave these as they are, where they would hide a loader.
      for (const variable of variables.filter(({ name }) => reserved.includes(name)))
        rename(variable, `${variable.name}$own`);
      const cold = variables.filter(isCold);
      if (cold.length < FEWEST_IN_SCOPE || isResident(scope)) continue;
      for (const variable of cold) {
        const name = MARK + reserved.length;
        reserved.push(name);
        rename(variable, name);
      }
    }
  });

/**
 * The edits that take the marked functions out of the code, and those functions, in the order of their numbers.
 * `textOf` gives code for the text of function number `index + offset`.
 */
export function cutColdFunctions(
  code: string,
  otherEdits: Edit[],
  textOf: (index: string, offset: number) => string,
): { edits: Edit[]; functions: Excerpt[] } {
  const byScope = parseScript(code).scopes.map(({ variables }) =>
    variables
      .filter(({ name }) => name.startsWith(MARK))
      .sort((a, b) => b.references.length - a.references.length),
  );
  const cold = byScope.flat();
  const scopes = new Set(cold.map(({ scope }) => scope));
  const depthOf = ({ upper }: Scope): number => (upper ? depthOf(upper) + +scopes.has(upper) : 0);
  const loaderOf = (scope: Scope): string => LOADERS[depthOf(scope)] ?? "$".repeat(depthOf(scope) + 1);

  const edits = [...otherEdits];
  for (const variables of byScope.filter(({ length }) => length)) {
    const { scope } = variables[0];
    const loader = loaderOf(scope);
    // Each scope counts from 0, which keeps the numbers short.
    const first = cold.indexOf(variables[0]);
    const text = `function ${loader}(${INDEX}){return eval(${textOf(INDEX, first)})}`;
    edits.push({ range: [startOfBody(scope), startOfBody(scope)], text });
    variables.forEach(({ defs, references }, index) => {
      edits.push({ range: rangeOf(defs[0].node), text: "" });
      for (const use of references)
        edits.push({ range: rangeOf(use.identifier), text: `${loader}(${index})` });
    });
  }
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
