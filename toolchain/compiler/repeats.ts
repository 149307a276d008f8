// What the minified program spells out again and again gets a variable: `list.forEach(f)` becomes `list[a](f)`.
// The two mean the same in any JavaScript, and the second saves some hundreds of bytes of a small board's Storage.
import type { AnyNode } from "acorn";
import { ancestor } from "acorn-walk";
import type { Plugin } from "rollup";
import { editPlugin, parseScript } from "./syntax.ts";

const METHODS = /^(charCodeAt|forEach|indexOf|length|map|push|slice|split|subarray|substr)$/;
/** Each variable takes two blocks of RAM, so it must save at least this many bytes. */
const LEAST_SAVING = 6;
const NAME_BYTES = 2;

interface Use {
  start: number;
  end: number;
  wrap(name: string): string;
}

export const repeatsPlugin = (): Plugin =>
  editPlugin("name repeats", (text, code) => {
    /** By the source of the value. */
    const uses = new Map<string, Use[]>();
    const note = (value: string, use: Use): void => void uses.set(value, [...(uses.get(value) ?? []), use]);
    const spaced = (name: string): string => ` ${name} `;

    ancestor(parseScript(code).tree, {
      UnaryExpression({ start, end }) {
        if (code.slice(start, end) === "void 0") note("void 0", { start, end, wrap: spaced });
      },
      Literal({ start, end, value, raw = "" }, _, ancestors) {
        const parent = ancestors.at(-2) as AnyNode;
        // The cut into files reads these arguments.
        const isRead =
          parent.type === "CallExpression" &&
          ["atob(", "__game("].some((call) => code.startsWith(call, parent.start));
        if (typeof value === "string" && !isRead) note(raw, { start, end, wrap: spaced });
      },
      MemberExpression({ object, property, computed, end }) {
        const name = code.slice(property.start, property.end);
        // The checks that follow know `arguments.length` by its spelling.
        const isChecked = code.startsWith("arguments", object.start);
        if (!computed && METHODS.test(name) && !isChecked)
          note(`"${name}"`, { start: property.start - 1, end, wrap: (variable) => `[${variable}]` });
      },
    });

    const declarations: string[] = [];
    [...uses].forEach(([value, places], index) => {
      const saved = places.reduce(
        (sum, use) => sum + use.end - use.start - use.wrap("").trim().length - NAME_BYTES,
        0,
      );
      if (saved - value.length < LEAST_SAVING) return;
      declarations.push(`__repeat${index} = ${value}`);
      for (const { start, end, wrap } of places) text.overwrite(start, end, wrap(`__repeat${index}`));
    });
    if (declarations.length) text.prepend(`var ${declarations.join()};`);
  });
