// Finds what Espruino cannot run, where only the TypeScript source shows it. check.ts finds the rest.
import type { Node, SourceFile, Type, TypeChecker } from "typescript";
import { ts } from "./typescript.ts";

export const lineOf = (node: Node): number =>
  node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;

/** The node that an assignment, `++` or `--` writes to. */
function targetOf(node: Node): Node | undefined {
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    return kind >= FirstAssignment && kind <= LastAssignment ? node.left : undefined;
  }
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return undefined;
  return node.operator === PlusPlusToken || node.operator === MinusMinusToken ? node.operand : undefined;
}

function setsArrayLength(node: Node, checker: TypeChecker): boolean {
  const target = targetOf(node);
  if (!target || !(ts.isPropertyAccessExpression(target) || ts.isElementAccessExpression(target)))
    return false;
  const key = ts.isPropertyAccessExpression(target) ? target.name : target.argumentExpression;
  if (key.getText().replace(/["'`]/g, "") !== "length") return false;
  const mayBeArray = (type: Type): boolean =>
    type.isUnion() ? type.types.some(mayBeArray) : checker.isArrayLikeType(type);
  return mayBeArray(checker.getNonNullableType(checker.getTypeAtLocation(target.expression)));
}

function reasonAgainst(node: Node, checker: TypeChecker): string | undefined {
  if (ts.isHeritageClause(node) && node.token === ts.SyntaxKind.ExtendsKeyword && ts.isClassLike(node.parent))
    return "`extends` is not safe on Espruino; keep the other object in a field";
  if (ts.isFunctionLike(node) && "asteriskToken" in node && node.asteriskToken)
    return "generators are not safe on Espruino; return an array, or take a callback";
  if (node.kind === ts.SyntaxKind.AsyncKeyword) return "`async` is not safe on Espruino; take a callback";
  if ((ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) && /[\u0100-\uffff]/.test(node.text))
    return "Espruino's strings hold no character above 255";
  return setsArrayLength(node, checker) ? "Espruino cannot set an array's length; use splice" : undefined;
}

export function findRefusals(file: SourceFile, path: string, checker: TypeChecker): string[] {
  const refusals: string[] = [];
  (function visit(node: Node): void {
    const reason = reasonAgainst(node, checker);
    if (reason) refusals.push(`${path}:${lineOf(node)}: ${reason}.`);
    ts.forEachChild(node, visit);
  })(file);
  return refusals;
}
