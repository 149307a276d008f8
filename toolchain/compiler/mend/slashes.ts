// Espruino tells a division from a regular expression by the token before the slash, and often wrongly: see
// JSLJT_FORWARDSLASH in its jslex.c. After a bracket it is always right.
import type { AssignmentExpression, BinaryExpression } from "acorn";
import { simple } from "acorn-walk";
import { codeOfToken } from "../../formats/tokens.ts";
import { mendPattern } from "../types/regex.ts";
import type { Mend } from "./index.ts";

/** The reserved words that have no place among the tokens that we write. */
const OTHER_KEYWORDS = /^(debugger|class|extends|super|static|of)$/;

export const mendSlashes: Mend = (text, code, { tree }) => {
  function mendDivision({ operator, left }: BinaryExpression | AssignmentExpression): void {
    if (!operator.startsWith("/") || code[left.end] !== "/") return;
    const [last] = /([\w$]+|.)$/.exec(code.slice(Math.max(left.start, left.end - 12), left.end)) ?? [""];
    if (/^[+\-}]$/.test(last) || codeOfToken(last) || OTHER_KEYWORDS.test(last))
      text.prependRight(left.start, "(").appendLeft(left.end, ")");
  }
  simple(tree, {
    BinaryExpression: mendDivision,
    AssignmentExpression: mendDivision,
    Literal({ regex, start, end }) {
      if (!regex) return;
      const literal = `/${mendPattern(regex.pattern)}/${regex.flags}`;
      text.update(start, end, /[)|^~]/.test(code[start - 1]) ? `(${literal})` : literal);
    },
  });
};
