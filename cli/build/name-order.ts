// The minifier gives the shortest names to those that are declared first, so while it works each file begins by listing
// its names by how often they are used. Espruino finds a name by walking its scope's list, so in the end each file
// begins by declaring what functions marked @hot use.

import type { Plugin } from "rollup";

import { editPlugin, fileScopes, parseScript, rangeOf, startOfBody } from "./syntax.ts";

export const END_OF_NAMING = "__named";

export function nameOrderPlugins(): Record<"findHot" | "declareAll" | "keepOnlyHot" | "dropRepeats", Plugin> {
  const hot = new Set<string>();
  const findHot = editPlugin("find hot names", (text, code) => {
    const functions = parseScript(code).scopes.slice(1);
    const hotFunctions = [...code.matchAll(/@hot\b/g)].flatMap(
      ({ index }) => functions.find(({ block }) => rangeOf(block)[0] > index) ?? [],
    );
    const uses = new Set(hotFunctions.flatMap(({ through }) => through.map(({ identifier }) => identifier)));
    for (const use of uses) {
      hot.add(use.name);
      // The minifier moves a function to its only caller, where Espruino reads through it on every call.
      if (code[rangeOf(use)[1]] === "(") text.appendLeft(rangeOf(use)[0], "/*@__NOINLINE__*/");
    }
  });

  const declareAll = editPlugin("declare names in order", (text, code) => {
    for (const scope of fileScopes(parseScript(code))) {
      const byUse = scope.variables
        .filter(({ defs }) => defs.length)
        .sort((a, b) => b.references.length - a.references.length)
        .map(({ name }) => name);
      const hotNames = byUse.filter((name) => hot.has(name));
      text.appendLeft(startOfBody(scope), `var ${[...byUse, END_OF_NAMING, ...hotNames]};`);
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

  return { findHot, declareAll, keepOnlyHot, dropRepeats };
}
