// Espruino holds on to an assignment's target, and not to its value, while it works out the rest. So in `a += f()` it
// reads `a` after the call, and in `a[i] = f()` the call may free `a` or move the element. Such an assignment also gives
// what a typed array then holds, and not what was assigned. Each is rewritten in steps that cannot be misread.
import type { AnyNode, AssignmentExpression, Node, UpdateExpression } from "acorn";
import { ancestor, base, full } from "acorn-walk";
import type { Reference } from "eslint-scope";
import { startOfBody } from "../syntax.ts";
import type { Mend } from "./index.ts";

/** What an inner function does comes later, if at all. */
function hasEffects(tree: Node, hasAccessors: boolean): boolean {
  const effect = hasAccessors
    ? /^(Call|New|Assignment|Update|Member)Expression$/
    : /^(Call|New|Assignment|Update)Expression$/;
  let found = false;
  full(tree, ({ type }) => (found ||= effect.test(type)), { ...base, Function() {} });
  return found;
}

/** Whether this variable is written to within `later`, or by another function. */
function mayBeWritten(use: Reference | undefined, later: Node): boolean {
  const isWithin = ({ identifier }: Reference): boolean =>
    Number(identifier.range?.[0]) >= later.start && Number(identifier.range?.[0]) < later.end;
  const writes = use?.resolved?.references.filter((other) => other.isWrite() && !other.init);
  return (
    !writes || writes.some((write) => write.from.variableScope !== use?.from.variableScope || isWithin(write))
  );
}

/** Of the last of these nodes, each of which lies within the one before. */
function isValueUsed(ancestors: AnyNode[]): boolean {
  const [parent, node] = ancestors.slice(-2);
  if (parent.type === "SequenceExpression" && parent.expressions.at(-1) !== node) return false;
  const passesOn =
    parent.type === "SequenceExpression" || (parent.type === "LogicalExpression" && parent.right === node);
  return passesOn ? isValueUsed(ancestors.slice(0, -1)) : parent.type !== "ExpressionStatement";
}

export const mendAssignments: Mend = (text, code, { tree, scopes }, { hasAccessors, isUsers }) => {
  const uses = new Map<unknown, Reference>(
    scopes.flatMap(({ references }) => references).map((use) => [use.identifier, use]),
  );
  let temporaries = 0;

  /** No other name has a $ in this place. */
  function declare(ancestors: Node[]): string {
    const owner: unknown = ancestors.findLast(({ type }) => type.startsWith("Function"));
    text.appendLeft(
      startOfBody(scopes.findLast(({ block }) => block === owner) ?? scopes[0]),
      `var t$${temporaries};`,
    );
    return `t$${temporaries++}`;
  }

  /** Our own code never moves an element that it is assigning to, nor overflows one, and is spared those steps in its busiest lines. */
  function needsSteps({ left, right, operator }: AssignmentExpression, ancestors: Node[]): boolean {
    const isMember = left.type === "MemberExpression";
    if (isUsers && isMember && left.computed && isValueUsed(ancestors as AnyNode[])) return true;
    if (!hasEffects(right, hasAccessors)) return false;
    if (!isMember) return operator !== "=" && mayBeWritten(uses.get(left), right);
    return (
      operator !== "=" ||
      (isUsers && left.computed) ||
      (left.object.type !== "ThisExpression" && mayBeWritten(uses.get(left.object), right))
    );
  }

  function mendAssignment(node: AssignmentExpression, _: unknown, ancestors: Node[]): void {
    if (!needsSteps(node, ancestors)) return;
    const { left, operator, start, end } = node;
    const afterOperator = code.indexOf(operator, left.end) + operator.length;
    const valueFrom = (target: string): string =>
      operator === "=" ? "(" : `${target}${operator.slice(0, -1)}(`;
    if (left.type !== "MemberExpression")
      return void text
        .update(left.end, afterOperator, `=${valueFrom(code.slice(start, left.end))}`)
        .appendLeft(end, ")");
    const [holder, key, value] = [
      declare(ancestors),
      left.computed && declare(ancestors),
      declare(ancestors),
    ];
    const opening = code.lastIndexOf(key ? "[" : ".", left.property.start);
    const target = holder + (key ? `[${key}]` : code.slice(opening, left.end));
    text.prependRight(start, `(${holder}=`).appendLeft(end, `),${target}=${value},${value})`);
    if (key) text.update(opening, opening + 1, `,${key}=(`);
    text.update(
      key ? left.end - 1 : opening,
      afterOperator,
      `${key ? ")" : ""},${value}=${valueFrom(target)}`,
    );
  }

  /** `++a[i]` becomes `a[i]++ + 1`. */
  function mendUpdate({ prefix, argument, operator, start, end }: UpdateExpression): void {
    if (isUsers && prefix && (argument as AnyNode).type === "MemberExpression")
      text.update(start, start + 2, "(").appendLeft(end, `${operator} ${operator[0]}1)`);
  }

  ancestor(tree, { AssignmentExpression: mendAssignment, UpdateExpression: mendUpdate });
};
