// A profile is JSON as people write it: comments and trailing commas are allowed.
import { getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from "jsonc-parser";
import { UserError } from "../../user-error.ts";

/** A key means the same in whatever letter case it was typed. */
export const plainKey = (typed: string): string => typed.trim().toLowerCase();

/** The first key that one object has twice, since reading it would drop one of its values. */
function findRepeat({ type, children = [] }: Node): { first: Node; second: Node } | undefined {
  const seen = new Map<string, Node>();
  for (const child of children) {
    const key = type === "object" && child.children?.[0];
    if (key) {
      const first = seen.get(plainKey(key.value));
      if (first) return { first, second: key };
      seen.set(plainKey(key.value), key);
    }
    const inner = findRepeat(child);
    if (inner) return inner;
  }
  return undefined;
}

/** "CommaExpected" becomes "comma expected". */
const describe = ({ error }: ParseError): string =>
  printParseErrorCode(error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();

export function parseProfileText(text: string, path: string): unknown {
  const lineOf = ({ offset }: Node | ParseError): number => text.slice(0, offset).split(/\r\n?|\n/).length;
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [fault] = errors;
  if (fault) {
    const found = text.slice(fault.offset, fault.offset + Math.min(fault.length, 30)).split(/[\r\n]/)[0];
    // An unseen character, such as a no-break space from a web page, is shown by its number.
    const shown = found.replace(
      /[^\P{Z} ]|\p{C}/gu,
      (unseen) => `<U+${unseen.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`,
    );
    throw new UserError(
      `${path}, line ${lineOf(fault)} is not JSON: ${describe(fault)} at ${shown || "the end"}. Check its commas and straight double quotes, then try again.`,
    );
  }
  const repeat = tree && findRepeat(tree);
  if (repeat) {
    throw new UserError(
      `${path}, line ${lineOf(repeat.second)}: "${repeat.second.value}" is given twice, first on line ${lineOf(repeat.first)}. Make the two into one.`,
    );
  }
  // The parser's objects have no prototype, and a clone's are ordinary.
  return tree && structuredClone(getNodeValue(tree));
}
