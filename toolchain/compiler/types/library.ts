// Looks a name up in the library that a board has.
import type { Declaration, Symbol as TypeSymbol } from "typescript";
import { LIBRARY, TYPED_ARRAY } from "../../../src/platform/standard/library.const.ts";
import { ts } from "./typescript.ts";

export interface Entry {
  isAllowed: boolean;
  /** The function of src/platform/standard/ that takes its place. */
  mend?: string;
  fewestArguments: number;
  /** Whether it is called on an object, which that function then takes first. */
  isMethod: boolean;
}

const isInLibrary = (node: Declaration): boolean =>
  /\/lib\.[\w.]+\.d\.ts$/.test(node.getSourceFile().fileName);

function shelfNameOf({ parent }: Declaration): string {
  const name = ts.isInterfaceDeclaration(parent) ? parent.name.text : "";
  return TYPED_ARRAY.test(name) ? "TypedArray" : name.replace(/^(Readonly|Callable|Newable)/, "");
}

/** Undefined for what is no part of JavaScript's library. */
export function lookUp(
  { name, declarations = [] }: Pick<TypeSymbol, "name" | "declarations">,
  isUsers: boolean,
): Entry | undefined {
  // A mapped type, such as Partial, declares the program's own properties.
  const declaration = declarations.find(
    (node) => isInLibrary(node) && !ts.isMappedTypeNode(node) && !ts.isInterfaceDeclaration(node),
  );
  if (!declaration) return undefined;
  const shelfName = shelfNameOf(declaration);
  const { agreeing = "", mended = "", mendedForUsers = "" } = LIBRARY[shelfName] ?? {};
  const find = (...lists: string[]): string[] | undefined =>
    lists
      .join(" ")
      .split(/\s+/)
      .map((word) => /^(\w*):?(\w*)\/?(\d?)$/.exec(word)?.slice(1) ?? [])
      .find(([listed]) => listed === name);
  const [listed, replacement, fewestArguments] = find(mended, isUsers ? mendedForUsers : "") ?? [];
  return {
    isAllowed: !!find(agreeing, mended, mendedForUsers),
    mend: replacement || listed,
    fewestArguments: Number(fewestArguments ?? 0),
    isMethod: !/^$|^Math$|Constructor$/.test(shelfName),
  };
}

/** Whether some object's method of this name is mended, which cannot be done for a value of no known type. */
export const mayNeedMending = (name: string): boolean =>
  [LIBRARY.Array, LIBRARY.String].some(({ mended, mendedForUsers }) =>
    `${mended} ${mendedForUsers}`.split(" ").includes(name),
  );
