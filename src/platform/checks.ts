// Checks for reading a save. A record can have a good checksum and still hold nonsense. Each check returns
// its value with the right type, or refuses it by throwing.
import type { Saved } from "./game";

/** What a refusal throws. The shell then counts the save as damaged. */
export const ODD_SAVE = "Odd save";
/**
 * A limit that is above any real score, count or time. It is so far below 2^31 that further play cannot take
 * a value from here to there.
 */
export const MOST = 2e9;

/** Refuses the save unless this holds. */
export function demand(isTrue: unknown): void {
  if (!isTrue) throw ODD_SAVE;
}

/** Refuses the save unless the value is a whole number from `least` to `most`. */
export function whole(value: Saved, least: number, most: number): number {
  if (typeof value !== "number" || value % 1 || value < least || value > most) throw ODD_SAVE;
  return value;
}

/** Refuses the save unless the value is a list. */
export function list(value: Saved): Saved[] {
  demand(Array.isArray(value));
  return value as Saved[];
}

/** Refuses the save unless the value is a list of whole numbers from `least` to `most`. */
export function wholes(value: Saved, least: number, most: number): number[] {
  for (const item of list(value)) whole(item, least, most);
  return value as number[];
}

/** Refuses the save unless the value is a text in which `forbidden` matches nothing. */
export function text(value: Saved, forbidden: RegExp): string {
  demand(typeof value === "string" && !forbidden.test(value));
  return value as string;
}
