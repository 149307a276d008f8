// Puts the functions of src/platform/standard/ in the places that library.ts gives them, so only a program that uses one pays for it.
import type {
  CustomTransformers,
  Expression,
  Node,
  SourceFile,
  TransformationContext,
  Type,
  TypeChecker,
} from "typescript";
import { OWN_GAMES } from "../../formats/locate.ts";
import { lookUp } from "./library.ts";
import { ts } from "./typescript.ts";

const STANDARD_FOLDER = "src/platform/standard/";
const NAMESPACE = "__standard";

interface LengthChange {
  list: Expression;
  /** Makes the new length. */
  value(): Expression;
  canMend: boolean;
}

const isPath = (node: Node): boolean =>
  ts.isIdentifier(node) ||
  node.kind === ts.SyntaxKind.ThisKeyword ||
  (ts.isPropertyAccessExpression(node) && isPath(node.expression));

/** Whether a name stands for a value by itself, as `Number` does in `Number(text)`, and not in `Number.isInteger`. */
const isGlobalValue = (name: Node): boolean =>
  !ts.isPropertyAccessExpression(name.parent) && !("name" in name.parent && name.parent.name === name);

/** TypeScript takes the rest by `slice`, which for a string or a typed array would give no plain array. */
export function takesRestOfNonArray(pattern: Node, checker: TypeChecker): boolean {
  const hasRest =
    ts.isArrayBindingPattern(pattern) &&
    pattern.elements.some((element) => "dotDotDotToken" in element && element.dotDotDotToken);
  return hasRest && !checker.isArrayLikeType(checker.getTypeAtLocation(pattern));
}

/** For an assignment to an array's length, or its `++` or `--`. */
export function lengthChangeOf(node: Node, checker: TypeChecker): LengthChange | undefined {
  const { SyntaxKind: Kind, factory } = ts;
  const isAssignment =
    ts.isBinaryExpression(node) &&
    node.operatorToken.kind >= Kind.FirstAssignment &&
    node.operatorToken.kind <= Kind.LastAssignment;
  const isStep =
    (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) &&
    [Kind.PlusPlusToken, Kind.MinusMinusToken].includes(node.operator);
  const target = isAssignment ? node.left : isStep ? node.operand : node;
  if (target === node || !(ts.isPropertyAccessExpression(target) || ts.isElementAccessExpression(target)))
    return undefined;
  const key = ts.isPropertyAccessExpression(target) ? target.name : target.argumentExpression;
  const mayBeArray = (type: Type): boolean =>
    type.isUnion() ? type.types.some(mayBeArray) : checker.isArrayLikeType(type);
  const list = target.expression;
  if (
    key.getText().replace(/["'`]/g, "") !== "length" ||
    !mayBeArray(checker.getNonNullableType(checker.getTypeAtLocation(list)))
  )
    return undefined;

  const operator = isAssignment ? node.operatorToken.getText() : node.getText().includes("++") ? "+=" : "-=";
  const amount = isAssignment ? node.right : factory.createNumericLiteral(1);
  const change = operator === "+=" ? factory.createAdd : factory.createSubtract;
  return {
    list,
    value: () => (operator === "=" ? amount : change(target, amount)),
    canMend:
      operator === "=" || (/^[+-]=$/.test(operator) && isPath(list) && ts.isExpressionStatement(node.parent)),
  };
}

/** Methods are replaced once TypeScript has lowered the file, when no `?.` is left around them. */
export function standardTransformers(
  checker: TypeChecker,
  path: (file: SourceFile) => string,
): Required<Pick<CustomTransformers, "before" | "after">> {
  const { factory } = ts;
  const standard = (name: string): Expression =>
    factory.createPropertyAccessExpression(factory.createIdentifier(NAMESPACE), name);
  const over =
    (change: (node: Node, file: SourceFile) => Node) =>
    (context: TransformationContext) =>
    (file: SourceFile): SourceFile => {
      const visit = (node: Node): Node => ts.visitEachChild(change(node, file), visit, context);
      return path(file).startsWith(STANDARD_FOLDER) ? file : ts.visitEachChild(file, visit, context);
    };

  const call = (name: string, parts: readonly Expression[], place: Node): Node =>
    ts.setTextRange(factory.createCallExpression(standard(name), [], parts), place);

  function mendOperation(node: Node, file: SourceFile): Node {
    if (ts.getParseTreeNode(node) !== node) return node;
    const change = lengthChangeOf(node, checker);
    if (change) return call("setLength", [change.list, change.value()], node);
    if (ts.isVariableDeclaration(node) && node.initializer && takesRestOfNonArray(node.name, checker))
      return factory.updateVariableDeclaration(
        node,
        node.name,
        undefined,
        undefined,
        call("from", [node.initializer], node) as Expression,
      );
    if (!path(file).startsWith(OWN_GAMES)) return node;
    if (
      ts.isPrefixUnaryExpression(node) &&
      node.operator === ts.SyntaxKind.PlusToken &&
      checker.isTypeAssignableTo(
        checker.getStringType(),
        checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(node.operand)),
      )
    )
      return call("toNumber", [node.operand], node);
    return node;
  }

  function mendMember(node: Node, file: SourceFile): Node {
    const isUsers = path(file).startsWith(OWN_GAMES);
    const callee = ts.isCallExpression(node) ? node.expression : node;
    const isMember = ts.isPropertyAccessExpression(callee);
    const name = ts.getParseTreeNode(isMember ? callee.name : callee);
    // TypeScript writes this for `**`.
    if (isUsers && isMember && !name && callee.name.text === "pow" && node === callee) return standard("pow");
    const isValue =
      name &&
      ts.isIdentifier(name) &&
      (isMember ? ts.isPropertyAccessExpression(name.parent) : isGlobalValue(name));
    const symbol = isValue && checker.getSymbolAtLocation(name);
    const { mend, isMethod, fewestArguments = 0 } = (symbol && lookUp(symbol, isUsers)) || {};
    if (!mend) return node;
    if (!ts.isCallExpression(node)) return isMethod ? node : standard(mend);
    return node.arguments.length < fewestArguments
      ? node
      : call(mend, isMethod && isMember ? [callee.expression, ...node.arguments] : node.arguments, node);
  }

  return { before: [over(mendOperation)], after: [over(mendMember)] };
}

/** Lowered code, with the import that it needs. That goes last, which moves no line. */
export const withStandardImport = (code: string): string =>
  code.includes(`${NAMESPACE}.`)
    ? `${code}\nimport * as ${NAMESPACE} from "${STANDARD_FOLDER}index.ts";`
    : code;
