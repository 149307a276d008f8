// On Espruino, an assignment to an element gives what the element then holds. In a typed array that is not what was assigned.
import type { AnyNode, AssignmentExpression, Node, UpdateExpression } from "acorn";
import { ancestor } from "acorn-walk";
import type { Mend } from "./index.ts";
import { temporaries } from "./temporaries.ts";

function isUsed([node, parent, ...outer]: AnyNode[]): boolean {
  if (parent.type === "ExpressionStatement") return false;
  if (parent.type === "ForStatement") return parent.test === node;
  if (parent.type === "SequenceExpression" && parent.expressions.at(-1) !== node) return false;
  const passesOn =
    parent.type === "SequenceExpression" ||
    ("right" in parent && parent.type === "LogicalExpression" && parent.right === node) ||
    (parent.type === "ConditionalExpression" && parent.test !== node);
  return !passesOn || isUsed([parent, ...outer]);
}

export const mendStoredValues: Mend = (text, code, script) => {
  const declare = temporaries(text, script, "v");
  function mend(node: AssignmentExpression | UpdateExpression, _: unknown, ancestors: Node[]): void {
    const target = "left" in node ? node.left : node.argument;
    if (
      target.type !== "MemberExpression" ||
      !target.computed ||
      ("prefix" in node && !node.prefix) ||
      !isUsed(ancestors.toReversed() as AnyNode[])
    )
      return;
    if ("prefix" in node)
      return void text
        .update(node.start, node.start + 2, "(")
        .appendLeft(node.end, `${node.operator}${node.operator[0] === "+" ? "- -1" : " -1"})`);
    const value = declare(ancestors);
    const at = code.indexOf(node.operator, target.end);
    if (node.operator === "=") text.update(at, at + 1, `=${value}=(`);
    else {
      const [holder, key] = [declare(ancestors), declare(ancestors)];
      text.prependRight(target.object.start, `(${holder}=(`).appendLeft(target.object.end, "))");
      text.prependRight(target.property.start, `${key}=(`).appendLeft(target.property.end, ")");
      text.update(at, at + node.operator.length, `=${value}=${holder}[${key}]${node.operator.slice(0, -1)}(`);
    }
    text.prependRight(node.start, "(").appendLeft(node.end, `),${value})`);
  }
  ancestor(script.tree, { AssignmentExpression: mend, UpdateExpression: mend });
};
