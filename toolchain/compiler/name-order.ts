// The minifier gives the shortest names to those that are declared first, so while it works each file begins by listing
// its names by how often they are used. Espruino finds a name by walking its scope's list, so in the end each file
// begins by declaring what functions marked @hot use.

import type { Variable } from "eslint-scope";
import type { Plugin } from "rollup";

import { editPlugin, fileScopes, parseScript, rangeOf, startOfBody } from "./syntax.ts";

export const END_OF_NAMING = "__named";

export function nameOrderPlugins(): Record<
  "findHot" | "pinHot" | "declareAll" | "keepOnlyHot" | "dropRepeats",
  Plugin
> {
  /** The names that the functions marked @hot use. */
  const hot = new Set<string>();
  const findHot = editPlugin("find hot names", (_, code) => {
    const functions = parseScript(code).scopes.slice(1);
    for (const { index } of code.matchAll(/@hot\b/g)) {
      const scope = functions.find(({ block }) => rangeOf(block)[0] > index);
      scope?.through.forEach(({ identifier }) => hot.add(identifier.name));
    }
  });

  // The minifier moves a function to its only caller. There Espruino would read through it on every call, and each
  // function that is made inside it would take RAM for one more scope.
  const pinHot = editPlugin("pin hot functions", (text, code) => {
    const { scopes } = parseScript(code);
    const makers = new Set(
      scopes.filter(({ childScopes }) => childScopes.length > 1).map(({ block }) => block),
    );
    for (const { identifier, resolved } of scopes.flatMap(({ references }) => references)) {
      const [start, end] = rangeOf(identifier);
      const stays = hot.has(identifier.name) || makers.has(resolved?.defs[0]?.node);
      // After a division's slash, a comment with no space before it would run to the end of the line.
      if (stays && code[end] === "(") text.appendLeft(start, " /*@__NOINLINE__*/");
    }
  });

  const declareAll = editPlugin("declare names in order", (text, code) => {
    for (const scope of fileScopes(parseScript(code))) {
      const byUse = scope.variables
        .filter(({ defs }) => defs.length)
        .sort((a, b) => b.references.length - a.references.length);
      const early = byUse.filter(({ name }) => hot.has(name));
      const namesOf = (variables: Variable[]): string[] => variables.map(({ name }) => name);
      text.appendLeft(startOfBody(scope), `var ${[...namesOf(byUse), END_OF_NAMING, ...namesOf(early)]};`);
    }
  });

  const keepOnlyHot = editPlugin("drop cold names", (text) => {
    text.replaceAll(new RegExp(`var [\\w$,]*${END_OF_NAMING}([,;])`, "g"), (_, end) =>
      end === "," ? "var " : "",
    );
  });

  /** A function is moved up instead of being named twice, which is shorter. */
  const dropRepeats = editPlugin("drop repeated names", (text, code) => {
    // The last of a list stays, so that no `var` is left empty.
    function dropFromList(declarator: { init?: unknown; range?: [number, number] }): boolean {
      const [start, end] = rangeOf(declarator);
      const canGo = !declarator.init && code[end] === ",";
      if (canGo) text.remove(start, end + 1);
      return canGo;
    }
    for (const scope of fileScopes(parseScript(code))) {
      const endOfList = code.indexOf(";", startOfBody(scope)) + 1;
      for (const { defs } of scope.variables) {
        const [first, ...repeats] = defs.toSorted((a, b) => rangeOf(a.node)[0] - rangeOf(b.node)[0]);
        for (const { type, node } of repeats) {
          if (type === "Variable") dropFromList(node);
          else if (dropFromList(first.node) && rangeOf(node)[0] > endOfList)
            text.move(...rangeOf(node), endOfList);
        }
      }
    }
  });

  return { findHot, pinHot, declareAll, keepOnlyHot, dropRepeats };
}
