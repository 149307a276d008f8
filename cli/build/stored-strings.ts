// A string that is cut from a Storage file takes one block of RAM, however long it is.
import type { AnyNode } from "acorn";
import { ancestor } from "acorn-walk";
import type { Edit } from "./excerpt.ts";
import { parseScript } from "./syntax.ts";

/** A shorter one would cost more Storage, for the call that finds it, than its RAM is worth. */
const SHORTEST_STORED = 24;

/**
 * The code's long and binary strings joined into one, and edits that put `cutter(start, end)` in their places.
 * A baked table of bytes becomes a view of its string, and so cannot be written to.
 */
export function cutStrings(code: string, cutter: string): { edits: Edit[]; strings: string } {
  const edits: Edit[] = [];
  let strings = "";
  function cut(value: string): string {
    if (!strings.includes(value)) strings += value;
    const start = strings.indexOf(value);
    return `${cutter}(${start},${start + value.length})`;
  }
  function replace({ start, end }: AnyNode, text: string): void {
    // A keyword may stand right before a quote.
    edits.push({ range: [start, end], text: /\w/.test(code[start - 1]) ? ` ${text}` : text });
  }
  const calls = (node: AnyNode, name: string): boolean =>
    node.type === "CallExpression" && code.slice(node.callee.start, node.callee.end) === name;

  ancestor(parseScript(code).tree, {
    Literal(node, _, ancestors) {
      const [grandparent, parent] = ancestors.slice(-3) as AnyNode[];
      if (typeof node.value !== "string") return;
      if (!calls(parent, "atob")) {
        if (node.value.length >= SHORTEST_STORED) replace(node, cut(node.value));
      } else if (calls(grandparent, "E.toUint8Array"))
        replace(grandparent, `new Uint8Array(E.toArrayBuffer(${cut(atob(node.value))}))`);
      else replace(parent, cut(atob(node.value)));
    },
  });
  return { edits, strings };
}
