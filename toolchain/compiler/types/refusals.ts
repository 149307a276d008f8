// Finds what a board cannot run, and what the build cannot mend. Each comes with what to write instead.
import type { Node, SourceFile, TypeChecker } from "typescript";
import { OWN_GAMES } from "../../formats/locate.ts";
import { adviceFor, lookUp, mayNeedMending } from "./library.ts";
import { reasonAgainstRegex } from "./regex.ts";
import { lengthChangeOf, takesRestOfNonArray } from "./standard.ts";
import { ts } from "./typescript.ts";

export const lineOf = (node: Node): number =>
  node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;

function reasonAgainstSyntax(node: Node): string | undefined {
  if (ts.isFunctionLike(node) && "asteriskToken" in node && node.asteriskToken)
    return "Espruino has no generators; return an array, or take a callback";
  if (node.kind === ts.SyntaxKind.AsyncKeyword) return "`async` is not safe on Espruino; take a callback";
  if (ts.isLabeledStatement(node))
    return "Espruino has no labels; put the loops in a function, and leave them with `return`";
  if (ts.isDefaultClause(node) && node !== node.parent.clauses.at(-1))
    return "Espruino allows no case after `default`; move it to the end";
  if (ts.isBigIntLiteral(node)) return "Espruino has no BigInt; use a plain number";
  if (ts.isPrivateIdentifier(node)) return "Espruino has no #names; write `private`";
  if (
    ts.isIdentifier(node) &&
    node.text === "arguments" &&
    !("name" in node.parent && node.parent.name === node)
  )
    return "Espruino's `arguments` is not JavaScript's; take a ...rest parameter";
  if ((ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) && /[\u0100-\uffff]/.test(node.text))
    return "Espruino's strings hold no character above 255; use ASCII";
  const [, pattern, flags] = (ts.isRegularExpressionLiteral(node) && /^\/(.*)\/(\w*)$/.exec(node.text)) || [];
  return pattern && reasonAgainstRegex(pattern, flags);
}

/** The object and the property that this node reads, in any of the three ways to write that. */
function memberOf(node: Node): { holder: Node; name: string } | undefined {
  if (ts.isPropertyAccessExpression(node)) return { holder: node.expression, name: node.name.text };
  if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression))
    return { holder: node.expression, name: node.argumentExpression.text };
  const isNamed = ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken;
  return isNamed ? { holder: node.parent, name: (node.propertyName ?? node.name).getText() } : undefined;
}

function reasonAgainstMember(node: Node, checker: TypeChecker, isUsers: boolean): string | undefined {
  const { holder, name } = memberOf(node) ?? {};
  if (!holder || !name) return undefined;
  const type = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(holder)));
  if (type.flags & ts.TypeFlags.Any && mayNeedMending(name))
    return `the build must know what has this \`${name}\`; give it a type`;
  const symbol = checker.getPropertyOfType(type, name);
  const entry = symbol && lookUp(symbol, isUsers);
  if (entry && !entry.isAllowed)
    return `a board has no \`${name}\` that does as JavaScript's does; ${adviceFor(name)}`;
  const { parent } = node;
  const isPlainCall =
    ts.isCallExpression(parent) &&
    parent.expression === node &&
    !parent.questionDotToken &&
    !parent.arguments.some(ts.isSpreadElement);
  if (entry?.mend && !(ts.isPropertyAccessExpression(node) && (isPlainCall || !entry.isMethod)))
    return `the build mends \`${name}\` only where it is called after a dot; write it so`;
  return undefined;
}

function reasonAgainstGlobal(node: Node, checker: TypeChecker, isUsers: boolean): string | undefined {
  if (
    !ts.isIdentifier(node) ||
    !ts.isExpression(node) ||
    ("name" in node.parent && node.parent.name === node)
  )
    return undefined;
  const symbol = checker.getSymbolAtLocation(node);
  const entry =
    symbol?.valueDeclaration &&
    lookUp({ name: symbol.name, declarations: [symbol.valueDeclaration] }, isUsers);
  if (!entry) return undefined;
  if (
    isUsers &&
    ts.isNewExpression(node.parent) &&
    /\dArray$/.test(node.text) &&
    node.parent.arguments?.length === 3
  )
    return "Espruino takes a length of 0 to mean all the rest; make the array without a length, and take its `subarray`";
  if (!entry.isAllowed)
    return `a board has no \`${node.text}\` that does as JavaScript's does; ${adviceFor(node.text)}`;
  return ts.isExpressionWithTypeArguments(node.parent)
    ? `a class cannot extend \`${node.text}\` on Espruino; keep one in a field`
    : undefined;
}

function reasonAgainstMending(node: Node, checker: TypeChecker): string | undefined {
  if (lengthChangeOf(node, checker)?.canMend === false)
    return "the build mends this only as a statement of its own, such as `list.length = 3`; write it so";
  const isDeclared = node.parent && ts.isVariableDeclaration(node.parent) && node.parent.initializer;
  return !isDeclared && takesRestOfNonArray(node, checker)
    ? "a ...rest here can be taken only from a plain array; use `Array.from` first"
    : undefined;
}

export function findRefusals(file: SourceFile, path: string, checker: TypeChecker): string[] {
  const isUsers = path.startsWith(OWN_GAMES);
  const refusals: string[] = [];
  (function visit(node: Node): void {
    const isExtends =
      ts.isHeritageClause(node.parent ?? node) &&
      ts.isClassLike(node.parent.parent) &&
      node.parent.getText().startsWith("extends");
    if ((ts.isTypeNode(node) && !isExtends) || ts.isInterfaceDeclaration(node)) return;
    const reason =
      reasonAgainstSyntax(node) ??
      reasonAgainstMember(node, checker, isUsers) ??
      reasonAgainstGlobal(node, checker, isUsers) ??
      reasonAgainstMending(node, checker);
    if (reason) refusals.push(`${path}:${lineOf(node)}: ${reason}.`);
    ts.forEachChild(node, visit);
  })(file);
  return refusals;
}
