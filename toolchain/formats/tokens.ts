// Espruino reads one byte for each keyword and each long operator. Its jslex.h promises never to change these codes.

const FIRST_CODE = 138;
const TOKENS = `== === != !== <= << <<= >= >> >>> >>= >>>= += -= ++ -- *= /= %= &= && |= || ^= =>
  if else do while for break continue function return var let const this throw try catch finally
  true false null undefined new in instanceof switch case default delete typeof void`.split(/\s+/);

/** The character for a keyword or an operator, if Espruino has one. */
export function codeOfToken(token: string): string | undefined {
  return TOKENS.includes(token) ? String.fromCharCode(FIRST_CODE + TOKENS.indexOf(token)) : undefined;
}

const WORD = /[\w$]/;

/** Spells the tokens out, with a space wherever two words would run together. The rest of the code must be ASCII. */
export function spellOut(code: string): string {
  let text = "";
  for (const part of code.split(/([\x80-\xff])/)) {
    const spelt = part < "\x80" ? part : TOKENS[part.charCodeAt(0) - FIRST_CODE];
    text += WORD.test(text.slice(-1)) && WORD.test(spelt.charAt(0)) ? ` ${spelt}` : spelt;
  }
  return text;
}
