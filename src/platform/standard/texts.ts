export function match(text: string, pattern: RegExp): RegExpMatchArray | null {
  const found = text.match(pattern);
  return found && found.length ? found : null;
}

export function split(text: string, separator: string | RegExp, limit?: number): string[] {
  const parts =
    typeof separator === "string" && separator.length > text.length
      ? [text]
      : text.split(separator as string);
  if (typeof separator !== "string" && /^[^\\]*\(/.test("" + separator))
    throw new Error("Espruino cannot split by a pattern that has a group");
  return limit === undefined ? parts : parts.slice(0, limit);
}

export const startsWith = (text: string, start: string, place?: number): boolean =>
  text.substring(place || 0).startsWith(start);

/** Espruino never gets past an empty text. */
export function replaceAll(text: string, old: string, fresh: string): string {
  return old === "" ? fresh + (text && text.split("").join(fresh) + fresh) : text.replaceAll(old, fresh);
}

export function textIndexOf(text: string, part: string, start: number): number {
  const from = Math.max(0, Math.min(start | 0, text.length));
  return part ? text.indexOf(part, from) : from;
}
