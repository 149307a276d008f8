// TypeScript lowers `() => draw()` to a function that returns the call. Where nothing comes back, that
// `return` only costs Storage and time.
import type { Node, SourceFile, TransformerFactory, TypeChecker } from "typescript";
import { ts } from "./typescript.ts";

export function dropVoidReturns(checker: TypeChecker): TransformerFactory<SourceFile> {
  return (context) => {
    const { factory } = context;
    function visit(original: Node): Node {
      const node = ts.visitEachChild(original, visit, context);
      if (!ts.isArrowFunction(original) || !ts.isArrowFunction(node) || ts.isBlock(node.body)) return node;
      if (!(checker.getTypeAtLocation(original.body).flags & ts.TypeFlags.Void)) return node;
      const body = factory.createBlock([factory.createExpressionStatement(node.body)]);
      const { modifiers, typeParameters, parameters, type, equalsGreaterThanToken: arrow } = node;
      return factory.updateArrowFunction(node, modifiers, typeParameters, parameters, type, arrow, body);
    }
    return (file) => ts.visitEachChild(file, visit, context);
  };
}
