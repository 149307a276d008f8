import type { Node } from "acorn";
import type MagicString from "magic-string";
import { startOfBody, type Script } from "../syntax.ts";

/** Gives a function that declares one more variable, in the innermost function among a node's ancestors. */
export function temporaries(
  text: MagicString,
  { scopes }: Script,
  letter: string,
): (ancestors: Node[]) => string {
  let count = 0;
  return (ancestors) => {
    const owner = ancestors.findLast(({ type }) => type.startsWith("Function"));
    // No other name has a $ in this place.
    const name = `${letter}$${count++}`;
    text.appendLeft(
      startOfBody(scopes.findLast(({ block }) => block === (owner as unknown)) ?? scopes[0]),
      `var ${name};`,
    );
    return name;
  };
}
