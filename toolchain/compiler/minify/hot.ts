// Espruino finds a name by walking its scope's list, so what the functions marked @hot use is declared first.
import type { Plugin } from "rollup";
import { editPlugin, parseScript, rangeOf } from "../syntax.ts";

/** Adds those names to `hot`. */
export const findHot = (hot: Set<string>): Plugin =>
  editPlugin("find hot names", (_, code) => {
    const functions = parseScript(code).scopes.slice(1);
    for (const { index } of code.matchAll(/@hot\b/g)) {
      const scope = functions.find(({ block }) => rangeOf(block)[0] > index);
      scope?.through.forEach(({ identifier }) => hot.add(identifier.name));
    }
  });

/**
 * The minifier moves a function to its only caller. There Espruino would read through it on every call, and each
 * function that is made inside it would take RAM for one more scope.
 */
export const pinHot = (hot: Set<string>): Plugin =>
  editPlugin("pin hot functions", (text, code) => {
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
