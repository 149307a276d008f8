// Espruino finds a name by walking its scope's list, and the minifier gives the shortest names to those that
// are declared first. So the shell and each game begin by declaring what functions marked @hot use.
import { simple } from "acorn-walk";
import type { Scope } from "eslint-scope";
import type { Plugin } from "rollup";
import { editPlugin, parseScript, rangeOf, startOfBody, type Script } from "./syntax.ts";

export const END_OF_HOT_NAMES = "__cold";

/** The shell's scope, and each game's. */
function fileScopes({ tree, scopes }: Script): Scope[] {
  const factories = new Set<unknown>();
  simple(tree, {
    CallExpression({ callee, arguments: [, factory] }) {
      if (callee.type === "Identifier" && callee.name === "__game") factories.add(factory);
    },
  });
  return scopes.filter((scope, index) => !index || factories.has(scope.block));
}

export function nameOrderPlugins(): Record<"findHot" | "declareAll" | "keepOnlyHot", Plugin> {
  const hot = new Set<string>();

  const findHot = editPlugin("find hot names", (_, code) => {
    const functions = parseScript(code).scopes.slice(1);
    for (const { index } of code.matchAll(/@hot\b/g)) {
      const marked = functions.find(({ block }) => rangeOf(block)[0] > index);
      marked?.through.forEach(({ identifier }) => hot.add(identifier.name));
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

  return { findHot, declareAll, keepOnlyHot };
}
