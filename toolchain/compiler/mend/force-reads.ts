// Espruino calls a getter only once its value is used, so a read whose value is thrown away gets a `!` to use it.
import type { AnyNode } from "acorn";
import { simple } from "acorn-walk";
import type { Plugin } from "rollup";
import { editPlugin, parseScript } from "../syntax.ts";

export const forceReadsPlugin = (): Plugin =>
  editPlugin("force reads", (text, code) => {
    function force(unused: AnyNode): void {
      if (unused.type === "MemberExpression") text.appendLeft(unused.start, "!");
      if (unused.type === "SequenceExpression") unused.expressions.slice(-1).forEach(force);
      if (unused.type === "LogicalExpression") force(unused.right);
      if (unused.type === "ConditionalExpression") [unused.consequent, unused.alternate].forEach(force);
    }
    simple(parseScript(code).tree, {
      ExpressionStatement: ({ expression }) => force(expression),
      SequenceExpression: ({ expressions }) => expressions.slice(0, -1).forEach(force),
      ForStatement: ({ init, update }) => [init, update].forEach((part) => part && force(part)),
    });
  });
