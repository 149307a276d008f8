import { widthOf } from "../platform/font";
import { write } from "../platform/screen";
import { FACE, INK } from "../platform/theme.const";

/**
 * Writes text with its top left corner at `x`, `y`. It paints only the text's own area, so the paper around
 * it must be there already.
 */
export function writeFrom(
  x: number,
  y: number,
  paper: number,
  ink: number,
  scale: number,
  text: string,
): void {
  write(x, y, widthOf(text) * scale, 8 * scale, paper, ink, scale, text);
}

/** Writes text that ends at `right`, in the colours of a menu. */
export function writeUpTo(right: number, top: number, scale: number, words: string): void {
  const width = widthOf(words) * scale;
  write(right - width, top, width, 8 * scale, FACE, INK, scale, words);
}
