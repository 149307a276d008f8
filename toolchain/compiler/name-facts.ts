// What a module's types say about its property names. property-names.ts draws the conclusions.
import type { Expression, Node, SourceFile, Symbol as TypeSymbol, Type, TypeChecker } from "typescript";
import { lineOf } from "./refusals.ts";
import { isConstModule } from "./sources.ts";
import { ANY_KEY, ANY_TYPE_ARGUMENT, isForeign, isOnlyDeclared, TypeShapes } from "./type-shapes.ts";
import { ts } from "./typescript.ts";

export interface NameFacts {
  /** Every property name that the module spells out. */
  used: string[];
  /** Those that Espruino knows, or that TypeScript turns into strings. */
  fixed: string[];
  /** Those of objects whose keys may be read, written or listed as strings. */
  exposed: string[];
  /** An object with the `hidden` names passes for one with only the `shown` names, and is exposed when that is. */
  hidings: { shown: string[]; hidden: string[] }[];
  hasAccessors: boolean;
  /** Of a *.const.ts module. An open one may hold keys that its type does not list. */
  exports: Record<string, { line: number; isOpen: boolean }>;
}

/** The mark of a cast whose value comes from code that was linked with this, and so has the same short names. */
const isFromSameBuild = (cast: Node): boolean =>
  cast
    .getSourceFile()
    .text.slice(0, cast.getStart())
    .replace(/[\s(]+$/, "")
    .endsWith("/* @sameBuild */");

const definesProperties = (node: Node): boolean =>
  ts.isPropertyAccessExpression(node) && /^Object\.(definePropert(y|ies)|create)$/.test(node.getText());

class Finder {
  readonly used = new Set<string>();
  readonly fixed = new Set<string>();
  readonly exposed = new Set<string>();
  readonly hidings = new Map<string, NameFacts["hidings"][number]>();
  hasAccessors = false;
  readonly shapes: TypeShapes;
  private readonly compared = new Map<Type, Set<Type>>();

  constructor(private readonly checker: TypeChecker) {
    this.shapes = new TypeShapes(checker);
  }

  visit(node: Node): void {
    if (ts.isTypeNode(node) || ts.isImportDeclaration(node) || ts.isInterfaceDeclaration(node)) return;
    this.noteName(node);
    this.noteStringKeys(node);
    if (ts.isExpression(node)) this.noteFlow(node);
    ts.forEachChild(node, (child) => this.visit(child));
  }

  private typeOf(node: Node): Type {
    return this.checker.getTypeAtLocation(node);
  }

  private expose(type: Type): void {
    for (const name of this.shapes.namesWithin(type)) if (name !== ANY_KEY) this.exposed.add(name);
  }

  private hide(shown: string[], hidden: string[]): void {
    if (hidden.length) this.hidings.set(`${shown} ${hidden}`, { shown, hidden });
  }

  /** Without a `property`, the name is one that the type does not list. */
  private use(name: string, property: TypeSymbol | undefined): void {
    this.used.add(name);
    if (!property || isForeign(property)) this.fixed.add(name);
  }

  private useOf(holder: Node, name: string): void {
    const types = this.shapes.membersOf(this.typeOf(holder));
    for (const type of types) this.use(name, this.checker.getApparentType(type).getProperty(name));
  }

  private noteName(node: Node): void {
    if (ts.isPropertyAccessExpression(node)) this.useOf(node.expression, node.name.text);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken)
      this.useOf(node.parent, (node.propertyName ?? node.name).getText());
    if ((ts.isObjectLiteralElement(node) || ts.isClassElement(node)) && node.name)
      this.used.add(node.name.getText());
    if (ts.isAccessor(node) && ts.isClassLike(node.parent)) this.fixed.add(node.name.getText());
    if (ts.isAccessor(node) || definesProperties(node)) this.hasAccessors = true;
  }

  private noteStringKeys(node: Node): void {
    const expose = (holder: Node): void => this.expose(this.typeOf(holder));
    if (ts.isForInStatement(node) || ts.isThrowStatement(node)) expose(node.expression);
    if (ts.isCallExpression(node) && definesProperties(node.expression)) node.arguments.forEach(expose);
    const symbol = ts.isIdentifier(node) && this.checker.getSymbolAtLocation(node);
    if (symbol && isOnlyDeclared(symbol) && !isForeign(symbol)) expose(node);
    if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InKeyword)
      expose(node.right);
    if (ts.isComputedPropertyName(node)) expose(node.parent.parent);
    if (ts.isPropertyAccessExpression(node) && /^(hasOwnProperty|propertyIsEnumerable)$/.test(node.name.text))
      expose(node.expression);
    if (ts.isElementAccessExpression(node)) {
      const keys = this.shapes.membersOf(this.typeOf(node.argumentExpression));
      if (keys.some(({ flags }) => !(flags & ts.TypeFlags.NumberLike))) expose(node.expression);
    }
    // TypeScript lists as strings the names that a rest leaves out.
    if (ts.isBindingElement(node) && node.dotDotDotToken && ts.isObjectBindingPattern(node.parent))
      expose(node.parent);
    if (ts.isSpreadAssignment(node)) {
      this.shapes.namesOf(this.typeOf(node.expression)).forEach((name) => this.used.add(name));
      this.flow(this.typeOf(node.expression), this.typeOf(node.parent));
      const { parent: holder } = node.parent;
      if (ts.isBinaryExpression(holder) && holder.left === node.parent) expose(holder.right);
    }
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      const declaration = this.checker.getResolvedSignature(node)?.declaration;
      if (!declaration || declaration.getSourceFile().isDeclarationFile) return;
      const { parent } = declaration;
      if (!declaration.typeParameters && !(ts.isClassLike(parent) && parent.typeParameters)) return;
      for (const part of [node, ...(node.arguments ?? [])])
        this.hide([ANY_TYPE_ARGUMENT], this.shapes.namesWithin(this.typeOf(part)));
    }
  }

  private noteFlow(node: Expression): void {
    const { parent } = node;
    if ("name" in parent && parent.name === node && !ts.isShorthandPropertyAssignment(parent)) return;
    if (ts.isLiteralExpression(node) || (ts.isObjectLiteralExpression(node) && !node.properties.length))
      return;
    const isCast = ts.isAssertionExpression(parent);
    const target = isCast ? this.typeOf(parent) : this.checker.getContextualType(node);
    if (target && !(isCast && isFromSameBuild(parent))) this.flow(this.typeBeforeNever(node), target);
  }

  /** A cast to `never` hides a value from the type check, but the value still goes where it is sent. */
  private typeBeforeNever(node: Expression): Type {
    const type = this.typeOf(node);
    const isHidden =
      type.flags & ts.TypeFlags.Never &&
      (ts.isAssertionExpression(node) || ts.isParenthesizedExpression(node));
    return isHidden ? this.typeBeforeNever(node.expression) : type;
  }

  /** A value of one type is taken for one of the other. */
  private flow(source: Type, target: Type): void {
    const targets = this.compared.get(source) ?? new Set();
    if (targets.has(target)) return;
    this.compared.set(source, targets.add(target));
    const members = this.shapes.membersOf(target);
    for (const from of this.shapes.membersOf(source))
      for (const to of members.includes(from) ? [from] : members) this.flowBetweenMembers(from, to);
  }

  private flowBetweenMembers(from: Type, to: Type): void {
    const { shapes } = this;
    for (const property of shapes.propertiesOf(to)) if (isForeign(property)) this.fixed.add(property.name);
    if (from === to) return;
    if (shapes.isOpen(from)) this.expose(to);
    if (shapes.isOpen(to)) this.expose(from);
    const shown = shapes.namesOf(to);
    for (const property of shapes.propertiesOf(from)) {
      const type = this.checker.getTypeOfSymbol(property);
      const match = to.getProperty(property.name);
      if (match && isForeign(property)) this.fixed.add(property.name);
      if (match && !(isForeign(property) && isForeign(match)))
        this.flow(type, this.checker.getTypeOfSymbol(match));
      if (!match && shown.length && !isForeign(property))
        this.hide(shown, [property.name, ...shapes.namesWithin(type)]);
    }
    for (const fromItem of shapes.itemsOf(from))
      for (const toItem of shapes.itemsOf(to)) this.flow(fromItem, toItem);
    const [[given], [expected]] = [from.getCallSignatures(), to.getCallSignatures()];
    if (!given || !expected) return;
    this.flow(given.getReturnType(), expected.getReturnType());
    given.parameters
      .slice(0, expected.parameters.length)
      .forEach((parameter, index) =>
        this.flow(
          this.checker.getTypeOfSymbol(expected.parameters[index]),
          this.checker.getTypeOfSymbol(parameter),
        ),
      );
  }
}

export function findNameFacts(file: SourceFile, checker: TypeChecker): NameFacts {
  const finder = new Finder(checker);
  finder.visit(file);
  const module = isConstModule(file.fileName) && checker.getSymbolAtLocation(file);
  const exports = (module ? checker.getExportsOfModule(module) : []).map((symbol) => {
    const declaration = symbol.declarations?.find((node) => node.getSourceFile() === file);
    const isOpen = finder.shapes.namesWithin(checker.getTypeOfSymbol(symbol)).includes(ANY_KEY);
    return [symbol.name, { line: declaration ? lineOf(declaration) : 1, isOpen }];
  });
  return {
    used: [...finder.used],
    fixed: [...finder.fixed],
    exposed: [...finder.exposed],
    hidings: [...finder.hidings.values()],
    hasAccessors: finder.hasAccessors,
    exports: Object.fromEntries(exports),
  };
}
