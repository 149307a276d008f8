// Espruino calls a getter only once its value is used, so a read whose value is thrown away gets a `!` to use it.
import type { AnyNode } from "acorn";
import { simple } from "acorn-walk";
import type { Mend } from "./index.ts";

export const forceReads: Mend = (text, _, { tree }, { hasAccessors }) => {
  if (!hasAccessors) return;
  function force(unused: AnyNode): void {
    if (unused.type === "MemberExpression") text.appendLeft(unused.start, "!");
    if (unused.type === "SequenceExpression") unused.expressions.slice(-1).forEach(force);
    if (unused.type === "LogicalExpression") force(unused.right);
    if (unused.type === "ConditionalExpression") [unused.consequent, unused.alternate].forEach(force);
  }
  simple(tree, {
    ExpressionStatement: ({ expression }) => force(expression),
    SequenceExpression: ({ expressions }) => expressions.slice(0, -1).forEach(force),
    ForStatement: ({ init, update }) => [init, update].forEach((part) => part && force(part)),
  });
};
