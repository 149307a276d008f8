// Espruino finds a name by walking its scope's list, and the minifier gives the shortest names to those that
// are declared first. So the shell and each game begin by declaring what functions marked @hot use.

import type { Plugin } from "rollup";

import { editPlugin, fileScopes, parseScript, rangeOf, startOfBody } from "./syntax.ts";

export const END_OF_HOT_NAMES = "__cold";

export function nameOrderPlugins(): Record<"findHot" | "declareAll" | "keepOnlyHot" | "dropRepeats", Plugin> {
  const hot = new Set<string>();
  const findHot = editPlugin("find hot names", (_, code) => {
    const functions = parseScript(code).scopes.slice(1);
    for (const { index } of code.matchAll(/@hot\b/g)) {
      const scope = functions.find(({ block }) => rangeOf(block)[0] > index);
      scope?.through.forEach(({ identifier }) => hot.add(identifier.name));
    }
  });

  const declareAll = editPlugin("declare names in order", (text, code) => {
    for (const scope of fileScopes(parseScript(code))) {
      const byUse = scope.variables
        .filter(({ defs }) => defs.length)
        .sort((a, b) => b.references.length - a.references.length)
        .map(({ name }) => name);
      const names = [
        ...byUse.filter((name) => hot.has(name)),
        END_OF_HOT_NAMES,
        ...byUse.filter((name) => !hot.has(name)),
      ];
      text.appendLeft(startOfBody(scope), `var ${names};`);
    }
  });

  const keepOnlyHot = editPlugin("drop cold names", (text) => {
    text.replaceAll(new RegExp(`(var |,)${END_OF_HOT_NAMES}[^;]*`, "g"), "");
  });

  const dropRepeats = editPlugin("drop repeated names", (text, code) => {
    for (const scope of fileScopes(parseScript(code))) {
      for (const { defs } of scope.variables) {
        const [, ...repeats] = defs.filter((def) => def.type === "Variable");
        // The last of a list stays, so that no `var` is left empty.
        for (const { node } of repeats.filter(({ node }) => !node.init && code[rangeOf(node)[1]] === ","))
          text.remove(rangeOf(node)[0], rangeOf(node)[1] + 1);
      }
    }
  });

  return { findHot, declareAll, keepOnlyHot, dropRepeats };
}
