// A string that is cut from a Storage file takes one block of RAM, however long it is.
import type { AnyNode } from "acorn";
import { ancestor } from "acorn-walk";
import type { Edit } from "../../formats/edits.ts";
import { parseScript } from "../syntax.ts";

/** A shorter one would cost more Storage, for the call that finds it, than its RAM is worth. */
const SHORTEST_STORED = 56;

/**
 * The code's long and binary strings, joined to the end of `strings`, and edits that put `cutter(start, length)` in their places.
 */
export function cutStrings(
  code: string,
  cutter: string,
  strings: string,
): { edits: Edit[]; strings: string } {
  const edits: Edit[] = [];
  function cut(value: string): string {
    if (!strings.includes(value)) strings += value;
    const start = strings.indexOf(value);
    return `${cutter}(${start},${value.length})`;
  }
  function replace({ start, end }: AnyNode, text: string): void {
    // A keyword may stand right before a quote.
    edits.push({ range: [start, end], text: /\w/.test(code[start - 1]) ? ` ${text}` : text });
  }
  const calls = (node: AnyNode, name: string): boolean =>
    node.type === "CallExpression" && code.slice(node.callee.start, node.callee.end) === name;

  ancestor(parseScript(code).tree, {
    Literal(node, _, ancestors) {
      const parent = ancestors.at(-2) as AnyNode;
      if (typeof node.value !== "string" || (parent.type === "Property" && parent.key === node)) return;
      if (calls(parent, "atob")) replace(parent, cut(atob(node.value)));
      else if (node.value.length >= SHORTEST_STORED) replace(node, cut(node.value));
    },
  });
  return { edits, strings };
}
