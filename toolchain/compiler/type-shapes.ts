// Questions about the properties that a type stands for.
import type { Node, Symbol as TypeSymbol, Type, TypeChecker, TypeReference } from "typescript";
import { ts } from "./typescript.ts";

/** Stands, among names, for those that a type does not list. */
export const ANY_KEY = "<any key>";
/** Stands for the names of whatever is passed to a generic function. */
export const ANY_TYPE_ARGUMENT = "<any type argument>";
/** A generic type can unfold without end. */
const MOST_TYPES = 2000;

/** Whether it is Espruino's or JavaScript's. */
export const isForeign = ({ declarations = [] }: TypeSymbol): boolean =>
  declarations.some((node) => /(^|\/)(lib\.[\w.]+|espruino)\.d\.ts$/.test(node.getSourceFile().fileName));

/** Whether it is a value that the program only declares, such as one of Espruino's that espruino.d.ts lacks. */
export function isOnlyDeclared({ valueDeclaration: node, flags }: TypeSymbol): boolean {
  if (!node || !(flags & (ts.SymbolFlags.Variable | ts.SymbolFlags.Function | ts.SymbolFlags.Class)))
    return false;
  const isAmbient = (each: Node): boolean => ts.isModuleDeclaration(each) && each.name.text === "global";
  return !!(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Ambient || ts.findAncestor(node, isAmbient));
}

export class TypeShapes {
  constructor(private readonly checker: TypeChecker) {}

  /** The alternatives of a union, but for null and undefined. */
  membersOf(type: Type): Type[] {
    const { Null, Undefined, Void, Never } = ts.TypeFlags;
    return (type.isUnion() ? type.types : [type]).filter(
      ({ flags }) => !(flags & (Null | Undefined | Void | Never)),
    );
  }

  private isList(type: Type): boolean {
    return this.checker.isArrayType(type) || this.checker.isTupleType(type);
  }

  propertiesOf(type: Type): TypeSymbol[] {
    const isObject = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection);
    return isObject && !this.isList(type) ? type.getProperties() : [];
  }

  namesOf(type: Type): string[] {
    return this.propertiesOf(type).map(({ name }) => name);
  }

  /** The types of what an array or a dictionary holds. */
  itemsOf(type: Type): readonly Type[] {
    if (this.isList(type)) return this.checker.getTypeArguments(type as TypeReference);
    return type.flags & ts.TypeFlags.Object
      ? this.checker.getIndexInfosOfType(type).map((index) => index.type)
      : [];
  }

  /** Whether a value of it may have any keys at all: `any`, `unknown`, `object`, `{}` or a dictionary. */
  isOpen(type: Type): boolean {
    const { Any, Unknown, NonPrimitive, Intersection, NumberLike } = ts.TypeFlags;
    if (type.flags & (Any | Unknown | NonPrimitive)) return true;
    if (!(type.flags & (ts.TypeFlags.Object | Intersection))) return false;
    const indexes = this.checker.getIndexInfosOfType(type);
    const isEmpty = !indexes.length && !type.getProperties().length && !type.getCallSignatures().length;
    return (
      isEmpty ||
      type.symbol?.name === "Object" ||
      indexes.some(({ keyType }) => !(keyType.flags & NumberLike))
    );
  }

  /** Our own property names, at any depth. */
  namesWithin(type: Type): string[] {
    const names = new Set<string>();
    const reached = new Set(this.membersOf(type));
    const reach = (inner: Type): void => {
      if (reached.size < MOST_TYPES) this.membersOf(inner).forEach((member) => reached.add(member));
    };
    for (const each of reached) {
      if (this.isOpen(each)) names.add(ANY_KEY);
      if (each.flags & ts.TypeFlags.Instantiable) {
        names.add(ANY_TYPE_ARGUMENT);
        reach(this.checker.getBaseConstraintOfType(each) ?? each);
      }
      if (each.isIntersection()) each.types.forEach(reach);
      this.itemsOf(each).forEach(reach);
      for (const signature of each.getCallSignatures()) {
        reach(signature.getReturnType());
        signature.parameters.forEach((parameter) => reach(this.checker.getTypeOfSymbol(parameter)));
      }
      for (const signature of each.getConstructSignatures()) reach(signature.getReturnType());
      for (const property of this.propertiesOf(each).filter((symbol) => !isForeign(symbol))) {
        names.add(property.name);
        reach(this.checker.getTypeOfSymbol(property));
      }
    }
    return [...names];
  }
}
