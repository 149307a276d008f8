// What later stages need to know of a module, and only its TypeScript shows.
import type { Node, SourceFile, TypeChecker } from "typescript";
import { isConstModule } from "../read/sources.ts";
import { lineOf } from "./refusals.ts";
import { ts } from "./typescript.ts";

export interface ModuleFacts {
  /** Without a getter, reading a property does nothing, and a read that is not used can go. */
  hasAccessors: boolean;
  /** The line of each export of a *.const.ts module. */
  exportLines: Record<string, number>;
}

const hasAccessors = (node: Node): boolean => ts.isAccessor(node) || !!ts.forEachChild(node, hasAccessors);

export function findFacts(file: SourceFile, checker: TypeChecker): ModuleFacts {
  const module = isConstModule(file.fileName) && checker.getSymbolAtLocation(file);
  const lines = (module ? checker.getExportsOfModule(module) : []).map(({ name, declarations }) => {
    const declaration = declarations?.find((node) => node.getSourceFile() === file);
    return [name, declaration ? lineOf(declaration) : 1];
  });
  return { hasAccessors: hasAccessors(file), exportLines: Object.fromEntries(lines) };
}
