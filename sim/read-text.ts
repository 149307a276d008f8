// Finds text on a screen by the shapes of a font.
import type { Picture } from "./picture.ts";

/** As src/platform/font.const.ts has it. */
export interface Font {
  FIRST_CHAR: number;
  FONT_BITMAP: string;
  FONT_WIDTHS: string;
  /** What marks a menu's selected row. */
  POINTER: string;
  /** Left comes first. */
  ARROWS: string;
}

/** The top left corner, the size and the colour of what was found. */
export interface Found {
  x: number;
  y: number;
  scale: number;
  ink: number;
}

const colourAt = (rgb: Uint8Array, at: number): number => (rgb[at] << 16) | (rgb[at + 1] << 8) | rgb[at + 2];
const bytesOf = (text: string): number[] => Array.from(text, (char) => char.charCodeAt(0));

/** As 0xRRGGBB. */
export const pixelAt = ({ width, rgb }: Picture, x: number, y: number): number =>
  colourAt(rgb, (y * width + x) * 3);

/** A byte for each column, the top pixel in its high bit. */
export function columnsIn({ FIRST_CHAR, FONT_BITMAP, FONT_WIDTHS }: Font, text: string): number[] {
  const widths = bytesOf(FONT_WIDTHS);
  const columns = [...text].flatMap((char) => {
    const glyph = char.charCodeAt(0) - FIRST_CHAR;
    const start = widths.slice(0, glyph).reduce((sum, width) => sum + width, 0);
    return bytesOf(FONT_BITMAP.slice(start, start + widths[glyph]));
  });
  return columns.slice(0, -1);
}

/** The first place from the row `top` down that shows these columns, in any one colour and at scale 1 or 2. */
export function findColumns({ width, height, rgb }: Picture, columns: number[], top = 0): Found | undefined {
  const points = columns.flatMap((column, x) =>
    [0, 1, 2, 3, 4, 5, 6].map((y) => ({ offset: (y * width + x) * 3, set: !!(column & (128 >> y)) })),
  );
  const inked = points.find(({ set }) => set)?.offset;
  if (inked === undefined) throw new Error("A blank text has nothing to look for.");
  // Most of a screen is plain, and a blank point rules that out at once.
  points.sort((a, b) => Number(a.set) - Number(b.set));
  for (const scale of [1, 2]) {
    for (let y = top; y + 7 * scale <= height; y++) {
      for (let x = 0; x + columns.length * scale <= width; x++) {
        const corner = (y * width + x) * 3;
        const ink = colourAt(rgb, corner + inked * scale);
        let matched = 0;
        while ((colourAt(rgb, corner + points[matched].offset * scale) === ink) === points[matched].set)
          if (++matched === points.length) return { x, y, scale, ink };
      }
    }
  }
  return undefined;
}
