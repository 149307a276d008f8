type Replacer = (found: string) => string;

export function match(text: string, pattern: RegExp): RegExpMatchArray | null {
  const found = text.match(pattern);
  return found && found.length ? found : null;
}

export function split(text: string, separator: string | RegExp, limit?: number): string[] {
  if (typeof separator !== "string" && /^[^\\]*\(/.test("" + separator))
    throw new Error("Espruino cannot split by a pattern that has a group");
  const parts =
    typeof separator === "string" && separator.length > 1
      ? splitByWord(text, separator)
      : text.split(separator);
  return limit === undefined ? parts : parts.slice(0, limit);
}

/** Espruino loses a text that is shorter than the word, and counts matches that overlap. */
function splitByWord(text: string, word: string): string[] {
  const parts: string[] = [];
  for (let at; (at = textIndexOf(text, word)) >= 0; text = text.substr(at + word.length))
    parts.push(text.substr(0, at));
  return parts.concat(text);
}

export const startsWith = (text: string, start: string, place?: number): boolean =>
  text.substring(place || 0).startsWith(start);

// Espruino never gets past an empty text in these.

export const padStart = (text: string, length: number, pad?: string): string =>
  pad === "" ? text : text.padStart(length, pad);
export const padEnd = (text: string, length: number, pad?: string): string =>
  pad === "" ? text : text.padEnd(length, pad);

export function replaceAll(text: string, old: string | RegExp, fresh: string | Replacer): string {
  if (typeof old !== "string") return text.replace(old, fresh as string);
  const parts = old ? splitByWord(text, old) : ["", ...text.split(""), ""];
  return parts.reduce((done, part) => done + (typeof fresh === "string" ? fresh : fresh(old)) + part);
}

// Espruino finds a word whose first letters end the text, and so do its `includes` and `replace`.

export function textIndexOf(text: string, part: string, start?: number): number {
  const from = Math.max(0, Math.min((start as number) | 0, text.length));
  const at = part ? text.indexOf(part, from) : from;
  return at + part.length > text.length ? -1 : at;
}

export const textIncludes = (text: string, part: string, start?: number): boolean =>
  textIndexOf(text, part, start) >= 0;

export function replace(text: string, old: string | RegExp, fresh: string | Replacer): string {
  if (typeof old !== "string") return text.replace(old, fresh as string);
  const at = textIndexOf(text, old);
  return at < 0
    ? text
    : text.substr(0, at) + (typeof fresh === "string" ? fresh : fresh(old)) + text.substr(at + old.length);
}
