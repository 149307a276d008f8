// Espruino keeps hold of a variable or a property, and not of its value, while it works out the rest of an assignment.
// So in `a += f()` it reads `a` after the call, and in `a.b = f()` it may find `a` gone.
import type { AnyNode, AssignmentExpression, Node } from "acorn";
import { ancestor, base, full } from "acorn-walk";
import type { Reference } from "eslint-scope";
import type { Mend } from "./index.ts";
import { temporaries } from "./temporaries.ts";

const EFFECT = /^(Call|New|Assignment|Update)Expression$/;

/** Those of an inner function come later, if at all. */
function effectsIn(tree: Node, hasAccessors: boolean): AnyNode[] {
  const effects: AnyNode[] = [];
  const note = (node: AnyNode): unknown =>
    (EFFECT.test(node.type) || (hasAccessors && node.type === "MemberExpression")) && effects.push(node);
  full(tree, note, { ...base, Function() {} });
  return effects;
}

export const mendOrder: Mend = (text, code, script, hasAccessors) => {
  const { tree, scopes } = script;
  const uses = new Map<unknown, Reference>(
    scopes.flatMap(({ references }) => references).map((use) => [use.identifier, use]),
  );
  const declare = temporaries(text, script, "o");

  /** Whether working out `later` could change what `node` gives. */
  function mayChange(node: AnyNode, later: Node): boolean {
    if (node.type === "Literal" || node.type === "ThisExpression" || !effectsIn(later, hasAccessors).length)
      return false;
    const use = uses.get(node);
    if (!use?.resolved) return true;
    return use.resolved.references.some(({ identifier, from, init }, index, all) => {
      const at = identifier.range?.[0] ?? 0;
      return (
        all[index].isWrite() &&
        !init &&
        (from.variableScope !== use.from.variableScope || (at >= later.start && at < later.end))
      );
    });
  }

  function mendAssignment(
    { left, right, operator, end }: AssignmentExpression,
    _: unknown,
    ancestors: Node[],
  ): void {
    const isCompound = operator !== "=";
    if (
      !mayChange(isCompound || left.type !== "MemberExpression" ? left : (left.object as AnyNode), right) ||
      (!isCompound && left.type !== "MemberExpression")
    )
      return;
    let target = code.slice(left.start, left.end);
    if (left.type === "MemberExpression") {
      const { object, property, computed } = left;
      const [holder, key] = [declare(ancestors), computed && isCompound && declare(ancestors)];
      target =
        holder +
        (key ? `[${key}]` : code.slice(code.lastIndexOf(computed ? "[" : ".", property.start), left.end));
      text.prependRight(object.start, `(${holder}=(`).appendLeft(object.end, "))");
      if (key) text.prependRight(property.start, `${key}=(`).appendLeft(property.end, ")");
    }
    if (!isCompound) return;
    const at = code.indexOf(operator, left.end);
    text.update(at, at + operator.length, `=${target}${operator.slice(0, -1)}(`).appendLeft(end, ")");
  }

  ancestor(tree, { AssignmentExpression: mendAssignment });
};
