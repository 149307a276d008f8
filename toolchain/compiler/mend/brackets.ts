// Espruino tells a division from a regular expression by the token before the slash, and often wrongly: see
// JSLJT_FORWARDSLASH in its jslex.c. It reads no comma in an index or a case, and takes the first part of a `for`
// for a statement. Brackets mend all of these.
import type { AssignmentExpression, BinaryExpression, Node } from "acorn";
import { simple } from "acorn-walk";
import { codeOfToken } from "../../formats/tokens.ts";
import { mendPattern } from "../types/regex.ts";
import type { Mend } from "./index.ts";

/** The reserved words that have no place among the tokens that we write. */
const OTHER_KEYWORDS = /^(debugger|class|extends|super|static|of)$/;

export const addBrackets: Mend = (text, code, { tree }) => {
  const wrap = ({ start, end }: Node): unknown => text.prependRight(start, "(").appendLeft(end, ")");
  function mendDivision({ operator, left }: BinaryExpression | AssignmentExpression): void {
    if (!operator.startsWith("/") || code[left.end] !== "/") return;
    const [last] = /([\w$]+|.)$/.exec(code.slice(Math.max(left.start, left.end - 12), left.end)) ?? [""];
    if (/^[+\-}]$/.test(last) || codeOfToken(last) || OTHER_KEYWORDS.test(last)) wrap(left);
  }
  simple(tree, {
    BinaryExpression: mendDivision,
    AssignmentExpression: mendDivision,
    MemberExpression: ({ property }) => property.type === "SequenceExpression" && wrap(property),
    ForStatement: ({ init }) =>
      init && /^(function\b|\{)/.test(code.slice(init.start, init.end)) && wrap(init),
    SwitchCase: ({ test }) => test?.type === "SequenceExpression" && wrap(test),
    Literal({ regex, start, end }) {
      if (!regex) return;
      const literal = `/${mendPattern(regex.pattern)}/${regex.flags}`;
      text.update(start, end, /[)|^~]/.test(code[start - 1]) ? `(${literal})` : literal);
    },
  });
};
