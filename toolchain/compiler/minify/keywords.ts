// The minifier writes `true` as `!0`, and so on. Where each keyword becomes one byte, the keyword is shorter and quicker.
import { simple } from "acorn-walk";
import type { Plugin } from "rollup";
import { editPlugin, parseScript } from "../syntax.ts";

const KEYWORDS: Record<string, string | undefined> = { "!0": "true", "!1": "false", "void 0": "undefined" };
const WORD = /[\w$]/;

export const keywordsPlugin = (): Plugin =>
  editPlugin("restore keywords", (text, code) =>
    simple(parseScript(code).tree, {
      UnaryExpression({ start, end }) {
        const keyword = KEYWORDS[code.slice(start, end)];
        if (keyword) text.overwrite(start, end, (WORD.test(code.charAt(start - 1)) ? " " : "") + keyword);
      },
    }),
  );
