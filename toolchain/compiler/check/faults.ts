// Finds what Espruino cannot run, or runs wrongly, in the final bundle.
import type { AnyNode, AssignmentExpression, Node } from "acorn";
import { base, full } from "acorn-walk";
import type { Reference } from "eslint-scope";
import { findLateNames } from "../mend/hoisting.ts";
import { parseScript, rangeOf, type Script } from "../syntax.ts";

export interface Fault {
  /** Offset into the code. */
  at: number;
  reason: string;
}

/** By the node of the name that is used. */
type Uses = Map<unknown, Reference>;

const MISSING = new Set(["Math.imul", "Object.freeze", "Array.prototype"]);
const MISSING_METHODS = new Set(["lastIndexOf", "copyWithin"]);

/** As "Math.imul". */
function pathOf(node: AnyNode): string {
  if (node.type !== "MemberExpression" || node.computed || node.property.type !== "Identifier") return "";
  return `${node.object.type === "Identifier" ? node.object.name : ""}.${node.property.name}`;
}

function contains(tree: Node, test: (node: AnyNode) => boolean): boolean {
  let found = false;
  full(tree, (node) => (found ||= test(node)), { ...base, Function() {} });
  return found;
}

/** Whether this assignment calls a function that could write to `name` while the assignment is under way. */
function callCanWrite(assignment: AssignmentExpression, name: AnyNode, uses: Uses): boolean {
  function isOurs(callee: AnyNode): boolean {
    if (callee.type === "MemberExpression") return isOurs(callee.object);
    if (callee.type !== "Identifier") return true;
    const variable = uses.get(callee)?.resolved;
    if (!variable) return false;
    // built-ins.ts gives some of Math's functions a variable.
    const writes = variable.references.filter((use) => use.isWrite());
    const isAlias =
      writes.length === 1 && writes[0].init && variable.defs.every(({ type }) => type === "Variable");
    return !(isAlias && pathOf(writes[0].writeExpr as AnyNode).startsWith("Math."));
  }
  if (!contains(assignment.right, (node) => node.type === "CallExpression" && isOurs(node.callee)))
    return false;
  const use = uses.get(name);
  const writers = use?.resolved?.references.filter((other) => other.isWrite() && !other.init) ?? [];
  return writers.some(({ from }) => from.variableScope !== use?.from.variableScope);
}

function reasonAgainstAssignment(node: AssignmentExpression, uses: Uses): string | undefined {
  const { left, operator } = node;
  if (operator !== "=" && callCanWrite(node, left, uses))
    return "in `a += f()` Espruino reads `a` after the call; call first";
  if (left.type === "MemberExpression" && callCanWrite(node, left.object, uses)) {
    return "in `a[i] = f()` Espruino frees `a` if the call replaces it; call first";
  }
  return undefined;
}

function reasonAgainst(node: AnyNode, uses: Uses): string | undefined {
  const path = pathOf(node);
  const property = path.split(".")[1];
  if (MISSING.has(path)) return `Espruino has no usable ${path}`;
  if (MISSING_METHODS.has(property)) return `Espruino's arrays have no ${property}`;
  if (property === "sort") return "Espruino's sort is not stable; put each item in its place with splice";
  if (path === "arguments.length") return "Espruino's arguments.length counts declared parameters";
  if (path === "Math.round")
    return "Espruino's Math.round takes negative halves the other way; add 0.5 and floor";
  if (property === "setPrototypeOf" || property === "__proto__")
    return "changing an object's prototype is not safe on Espruino";
  if (node.type === "LabeledStatement") return "Espruino has no labels";
  if (node.type === "SwitchStatement" && node.cases.slice(0, -1).some(({ test }) => !test)) {
    return "Espruino allows no case after default";
  }
  if (node.type === "AssignmentExpression") return reasonAgainstAssignment(node, uses);
  if (
    node.type === "MemberExpression" &&
    node.property.type === "UnaryExpression" &&
    node.property.operator === "-"
  ) {
    return "Espruino throws on a negative index into a typed array";
  }

  return undefined;
}

export function findFaults(code: string): Fault[] {
  let script: Script;
  try {
    script = parseScript(code, 5);
  } catch (error) {
    return [{ at: (error as { pos: number }).pos, reason: "this syntax is above ES5" }];
  }
  const faults = findLateNames(script).map(({ at }) => ({
    at,
    reason: "Espruino does not hoist, and this name is used where its declaration may not have run",
  }));
  for (const { name, identifiers } of script.scopes.flatMap((scope) => scope.variables)) {
    if (name === "of") faults.push({ at: rangeOf(identifiers[0])[0], reason: "`of` is no name on Espruino" });
  }
  const uses: Uses = new Map(
    script.scopes.flatMap((scope) => scope.references).map((use) => [use.identifier, use]),
  );
  full(script.tree, (node) => {
    const reason = reasonAgainst(node, uses);
    if (reason) faults.push({ at: node.start, reason });
  });
  return faults;
}
