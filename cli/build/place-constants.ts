// A table takes RAM from the moment that its declaration runs, and none while it is only text in Storage.
// So for boards that are short of RAM, a constant that one function uses once is written in its name's place.
import type { Plugin } from "rollup";
import { editPlugin, fileScopes, parseScript, rangeOf } from "./syntax.ts";

const CONSTANT_NAME = /^[A-Z][A-Z_\d$]+$/;
/** Decoding more base64 than this at each use would be felt. */
const LONGEST_DECODED = 130;

/** `hot` holds the names that functions marked @hot use. Those stay as they are. */
export const placeConstantsPlugin = (hot: Set<string>): Plugin =>
  editPlugin("place constants", (text, code) => {
    for (const { name, defs, references, scope } of fileScopes(parseScript(code)).flatMap(
      ({ variables }) => variables,
    )) {
      const [use, ...otherUses] = references.filter(({ init }) => !init);
      const init = CONSTANT_NAME.test(name) && defs[0].type === "Variable" && defs[0].node.init;
      if (!init || !use || otherUses.length || use.from === scope || hot.has(name)) continue;
      const value = code.slice(...rangeOf(init));
      const syntax = value.replace(/"(\\.|[^"])*"|'(\\.|[^'])*'/g, "");
      const isLiteral = !/[A-Za-z_]\w*(?![\w:])/.test(syntax.replaceAll("atob", ""));
      if (!isLiteral || (syntax.includes("atob") && value.length > LONGEST_DECODED)) continue;
      text.overwrite(...rangeOf(use.identifier), `(${value})`);
    }
  });
