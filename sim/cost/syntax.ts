// What counters.ts asks of a syntax tree.
import type { AnyNode } from "acorn";

const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === "string";

export function childrenOf(node: AnyNode): AnyNode[] {
  const children: AnyNode[] = [];
  for (const value of Object.values(node)) {
    if (Array.isArray(value)) children.push(...value.filter(isNode));
    else if (isNode(value)) children.push(value);
  }
  return children;
}

export const isFunction = ({ type }: AnyNode): boolean =>
  type === "FunctionDeclaration" || type === "FunctionExpression";

/** Only statements hold statements, unless in a function of their own. */
const innerStatements = (node: AnyNode): AnyNode[] =>
  isFunction(node)
    ? []
    : childrenOf(node).filter(({ type }) => /Statement|Declaration|Case|Clause/.test(type));

/** The names that a statement declares, in the order in which Espruino adds them to the scope. */
export function namesDeclaredIn(node: AnyNode): string[] {
  if (node.type === "FunctionDeclaration" && node.id) return [node.id.name];
  if (node.type !== "VariableDeclaration") return innerStatements(node).flatMap(namesDeclaredIn);
  return node.declarations.flatMap(({ id }) => (id.type === "Identifier" ? id.name : []));
}

/** Whether the statements after this one may not be reached. */
export const mayLeave = (node: AnyNode): boolean =>
  /^(Return|Break|Continue|Throw)Statement/.test(node.type) || innerStatements(node).some(mayLeave);

/** The name of the simulator's own function that this calls, if it does. No board runs such a call. */
export function probeOf(node: AnyNode): string | undefined {
  const name = node.type === "CallExpression" && node.callee.type === "Identifier" ? node.callee.name : "";
  return name.startsWith("__") ? name : undefined;
}
