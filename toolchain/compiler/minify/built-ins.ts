// Espruino looks for a built-in name only after it has passed all of the program's. So the functions that the program
// calls often get a variable each, which is quicker to find and shorter to write.
import type { CallExpression } from "acorn";
import { simple } from "acorn-walk";
import type { Plugin } from "rollup";
import { editPlugin, parseScript } from "../syntax.ts";

/** None of these looks at `this`. */
const UNBOUND =
  /^(Math\.(abs|ceil|floor|max|min|pow)|JSON\.parse|String\.fromCharCode|E\.(toString|toUint8Array|CRC32)|getTime|(set|clear)Timeout)$/;
/** A variable takes two blocks of RAM. */
const FEWEST_CALLS = 3;

export const builtInsPlugin = (): Plugin =>
  editPlugin("name built-ins", (text, code) => {
    const { tree, scopes } = parseScript(code);
    const builtIns = new Set(scopes[0].through.map(({ identifier }) => identifier.range?.[0]));
    const replaced = new Set<string>();
    const calls = new Map<string, CallExpression["callee"][]>();
    simple(tree, {
      AssignmentExpression: ({ left }) =>
        void replaced.add(code.slice(left.start, left.end).replace(/^global\./, "")),
      CallExpression({ callee }) {
        const path = code.slice(callee.start, callee.end);
        if (builtIns.has(callee.start) && UNBOUND.test(path))
          calls.set(path, [...(calls.get(path) ?? []), callee]);
      },
    });
    for (const [path, callees] of calls) {
      if (callees.length < FEWEST_CALLS || replaced.has(path)) continue;
      const name = `__${path.replace(".", "_")}`;
      text.prepend(`var ${name} = ${path};`);
      for (const { start, end } of callees) text.overwrite(start, end, name);
    }
  });
