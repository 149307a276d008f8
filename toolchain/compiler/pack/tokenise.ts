// Writes each keyword and long operator as the one byte that Espruino has for it, which saves a tenth of a small flash.
import { parse, type Token } from "acorn";
import { simple } from "acorn-walk";
import { codeOfToken, spellOut } from "../../formats/tokens.ts";
import { applyEdits, type Edit } from "../../formats/edits.ts";

export function tokenise(code: string): string {
  const tokens: Token[] = [];
  const tree = parse(code, { ecmaVersion: 5, allowReturnOutsideFunction: true, onToken: tokens });
  const variables = new Set<number>();
  simple(tree, { Identifier: ({ start }) => void variables.add(start) });
  const edits: Edit[] = [];
  let taken = 0;
  for (const { type, start, end } of tokens) {
    // A keyword that names a property is a name here, and keeps its letters. `undefined` is a keyword only to Espruino.
    const text = (type.label !== "name" || variables.has(start)) && codeOfToken(code.slice(start, end));
    if (!text) continue;
    // `spellOut` puts back the space between two words.
    const from = start > taken && /^[\w$] \w$/.test(code.slice(start - 2, start + 1)) ? start - 1 : start;
    taken = /^\w [\w$]$/.test(code.slice(end - 1, end + 2)) ? end + 1 : end;
    edits.push({ range: [from, taken], text });
  }
  const { text } = applyEdits(code, edits);
  if (spellOut(text) !== code) throw new Error("The tokens do not spell the code that they were made from.");
  return text;
}
