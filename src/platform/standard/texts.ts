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
  for (let at; (at = text.indexOf(word)) >= 0; text = text.substr(at + word.length))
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

export function replaceAll(text: string, old: string, fresh: string): string {
  return old === "" ? fresh + (text && text.split("").join(fresh) + fresh) : text.replaceAll(old, fresh);
}

export function textIndexOf(text: string, part: string, start: number): number {
  const from = Math.max(0, Math.min(start | 0, text.length));
  return part ? text.indexOf(part, from) : from;
}
