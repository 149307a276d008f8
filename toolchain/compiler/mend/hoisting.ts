// Espruino declares a name only when it runs the declaration.
import type { Node } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Scope, Variable } from "eslint-scope";
import { rangeOf, startOfBody, type Script } from "../syntax.ts";
import type { Mend } from "./index.ts";

export interface LateName {
  variable: Variable;
  /** Where it is used while it may still be undeclared. */
  at: number;
}

/** For each declaration, the stretch of code that cannot run unless the declaration has. */
function stretchesAfter({ tree }: Script): Map<unknown, [number, number]> {
  const stretches = new Map<unknown, [number, number]>();
  fullAncestor(tree, (node, _, ancestors) => {
    if (node.type !== "VariableDeclarator" && node.type !== "FunctionDeclaration") return;
    const [statement, parent, grandparent] = ancestors
      .slice(0, node.type === "VariableDeclarator" ? -1 : undefined)
      .reverse();
    const isBlock = (holder: Node): boolean => /^(BlockStatement|Program|SwitchCase)$/.test(holder.type);
    const opensLoop = "init" in parent ? parent.init === statement : "left" in parent;
    const holder =
      opensLoop && isBlock(grandparent) ? grandparent : opensLoop || isBlock(parent) ? parent : statement;
    stretches.set(node, [node.start, holder.end]);
  });
  return stretches;
}

function lateNamesIn(scope: Scope, stretches: Map<unknown, [number, number]>): LateName[] {
  return scope.variables.flatMap((variable) => {
    const declared = variable.defs.map((def) =>
      def.type === "Parameter" ? undefined : stretches.get(def.node),
    );
    if (!declared.length || declared.includes(undefined)) return [];
    const late = variable.references.find(({ identifier, from }) => {
      const [at] = rangeOf(identifier);
      // An inner function runs later, so it needs only a declaration that is in no branch.
      const isInner = from.variableScope !== scope;
      const [, scopeEnd] = rangeOf(scope.block);
      return !declared.some(
        (span) => span && ((at >= span[0] && at < span[1]) || (isInner && span[1] === scopeEnd)),
      );
    });
    return late ? [{ variable, at: rangeOf(late.identifier)[0] }] : [];
  });
}

export function findLateNames(script: Script): LateName[] {
  const stretches = stretchesAfter(script);
  return script.scopes.flatMap((scope) => lateNamesIn(scope, stretches));
}

/** The minifier relies on hoisting, so each `var` that it leaves in a branch is declared up front as well. */
export const declareEarly: Mend = (text, _, script, { isUsers }) => {
  // TypeScript declares some of its own variables last, and a user's code may run before that.
  const unset = isUsers ? script.scopes[0].variables.filter(({ defs }) => !defs[0].node.init) : [];
  for (const { defs, scope, name } of new Set([
    ...findLateNames(script).map(({ variable }) => variable),
    ...unset,
  ]))
    if (defs[0].type === "Variable") text.appendLeft(startOfBody(scope), `var ${name};`);
};
