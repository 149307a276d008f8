// A function takes five blocks of RAM or more, and a call is slow, so the minifier is asked to write tiny ones out at each call.
import { full, simple } from "acorn-walk";
import type { Plugin } from "rollup";
import { editPlugin, parseScript, rangeOf } from "../syntax.ts";

const MOST_NODES = 11;

export const inlineTiny = (): Plugin =>
  editPlugin("inline tiny functions", (text, code) => {
    const { tree, scopes } = parseScript(code);
    const callees = new Set<unknown>();
    simple(tree, { CallExpression: ({ callee }) => void callees.add(callee) });
    // The minifier would not notice a local name that hides one of the function's own at the call.
    const localNames = new Set(scopes.slice(1).flatMap(({ variables }) => variables.map(({ name }) => name)));
    const isSafe = (body: unknown): boolean =>
      scopes.some(
        ({ block, through }) =>
          "body" in block &&
          block.body === body &&
          !through.some(({ identifier }) => localNames.has(identifier.name)),
      );
    for (const { defs, references } of scopes[0].variables) {
      const { body } = defs[0].node.init ?? defs[0].node;
      const uses = references.filter(({ init }) => !init).map(({ identifier }) => identifier);
      let nodes = 0;
      if (body) full(body, () => nodes++);
      if (!body || nodes > MOST_NODES || !isSafe(body) || !uses.every((use) => callees.has(use))) continue;
      for (const use of uses) text.appendLeft(rangeOf(use)[0], " /*@__INLINE__*/");
    }
  });
