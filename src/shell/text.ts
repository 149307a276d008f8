import { widthOf } from "../platform/font";
import { write } from "../platform/screen";

/** Text with its top left corner here. Only its own pixels are sent, so the paper must be there already. */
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

/** The same, for text that ends at `x`. */
export function writeUpTo(
  x: number,
  y: number,
  paper: number,
  ink: number,
  scale: number,
  text: string,
): void {
  const width = widthOf(text) * scale;
  write(x - width, y, width, 8 * scale, paper, ink, scale, text);
}
