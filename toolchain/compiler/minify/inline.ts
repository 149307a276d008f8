import type { Plugin } from "rollup";
import { editPlugin, parseScript, rangeOf } from "../syntax.ts";

const LITERAL = /^(-?(0x[\da-fA-F]+|[\d.]+(e[+-]?\d+)?)|true|false|undefined)$/;
/** A pin or bus from the board's profile. */
const BUILT_IN_NAME = /^([A-D]|BTN|SPI|I2C)\d+$/;

/**
 * Writes each top-level constant number in place. The minifier does so only where that is shorter, but on
 * Espruino a variable also costs RAM, and lengthens the search for every name that comes after it.
 */
export const inlinePlugin = (): Plugin =>
  editPlugin("inline", (text, code) => {
    const {
      tree,
      scopes: [topLevel],
    } = parseScript(code);
    const exportsAt = tree.body.find(({ type }) => type === "ExportNamedDeclaration")?.start ?? Infinity;
    for (const { defs, references } of topLevel.variables) {
      const init = defs.length === 1 && defs[0].type === "Variable" && defs[0].node.init;
      const value = init ? code.slice(...rangeOf(init)) : "";
      const uses = references.filter((reference) => !reference.init);
      const isConstant = LITERAL.test(value) || (BUILT_IN_NAME.test(value) && !topLevel.set.has(value));
      if (
        !isConstant ||
        uses.some(({ identifier }) => rangeOf(identifier)[0] > exportsAt) ||
        uses.some((use) => use.isWrite())
      )
        continue;
      for (const { identifier } of uses) text.overwrite(...rangeOf(identifier), `(${value})`);
    }
  });
