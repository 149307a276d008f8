import type { Plugin } from "rollup";
import { editPlugin, parseScript, rangeOf } from "./syntax.ts";

const LITERAL = /^(-?(0x[\da-fA-F]+|[\d.]+(e[+-]?\d+)?)|true|false|undefined)$/;
/** A pin or bus from the board's profile, or a blank for one of its panel's bytes. */
const BUILT_IN_NAME = /^([A-D]|BTN|SPI|I2C|__panel)\d+$/;

/**
 * Writes each top-level constant number in place. The minifier does so only where that is shorter, but on
 * Espruino a variable also costs RAM, and lengthens the search for every name that comes after it.
 */
export const inlinePlugin = (): Plugin =>
  editPlugin("inline", (text, code) => {
    const [topLevel] = parseScript(code).scopes;
    for (const { defs, references } of topLevel.variables) {
      const init = defs.length === 1 && defs[0].type === "Variable" && defs[0].node.init;
      const value = init ? code.slice(...rangeOf(init)) : "";
      const uses = references.filter((reference) => !reference.init);
      const isConstant = LITERAL.test(value) || (BUILT_IN_NAME.test(value) && !topLevel.set.has(value));
      if (!isConstant || uses.some((use) => use.isWrite())) continue;
      for (const { identifier } of uses) text.overwrite(...rangeOf(identifier), `(${value})`);
    }
  });
