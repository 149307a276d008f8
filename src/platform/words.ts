// These work both on the board and at build time.
import { FIRST_CHAR, FONT_WIDTHS } from "./font.const";

/** The width of a text in pixels at scale 1. The font has the printable characters of ASCII, and is 8 pixels high. */
export function textWidth(text: string): number {
  return text
    .split("")
    .reduce((sum, char) => sum + (FONT_WIDTHS.charCodeAt(char.charCodeAt(0) - FIRST_CHAR) || 0), 0);
}

/** For `Game.controls`: at most five pairs of what to do and what it does. */
export function listControls(pairs: [string, string][]): string {
  return pairs.map((pair) => pair.join("\t")).join("\n");
}
