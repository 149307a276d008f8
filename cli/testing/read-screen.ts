// Finds text on a screen by the shapes of the firmware's font.
import type { Picture } from "../../sim/picture.ts";

interface Font {
  FIRST_CHAR: number;
  FONT_BITMAP: string;
  FONT_WIDTHS: string;
  POINTER: string;
}

/** The board's sources are checked under other settings. The cast keeps the desktop's type check from following. */
const font = (await import("../../src/platform/font.const.ts" as string)) as Font;
const { FIRST_CHAR, FONT_BITMAP, FONT_WIDTHS } = font;

export const { POINTER } = font;
/** All that the font has. */
export const CHARACTERS = [...FONT_WIDTHS].map((_, glyph) => String.fromCharCode(FIRST_CHAR + glyph));

const colourAt = (rgb: Uint8Array, at: number): number => (rgb[at] << 16) | (rgb[at + 1] << 8) | rgb[at + 2];

/** As 0xRRGGBB. */
export const pixelAt = ({ width, rgb }: Picture, x: number, y: number): number =>
  colourAt(rgb, (y * width + x) * 3);

/** A byte for each column, the top pixel in its high bit. */
export function columnsOf(text: string): number[] {
  const widths = Buffer.from(FONT_WIDTHS, "latin1");
  const columns = [...text].flatMap((char) => {
    const glyph = char.charCodeAt(0) - FIRST_CHAR;
    const start = widths.subarray(0, glyph).reduce((sum, width) => sum + width, 0);
    return [...Buffer.from(FONT_BITMAP.substr(start, widths[glyph]), "latin1")];
  });
  return columns.slice(0, -1);
}

/** Where the text's top left corner is, in any one colour and at scale 1 or 2; or undefined. */
export function findText(
  picture: Picture,
  text: string,
): { x: number; y: number; scale: number; ink: number } | undefined {
  const { width, height, rgb } = picture;
  const columns = columnsOf(text);
  const points = columns.flatMap((column, x) =>
    [0, 1, 2, 3, 4, 5, 6].map((y) => ({ offset: (y * width + x) * 3, set: !!(column & (128 >> y)) })),
  );
  const inked = points.find(({ set }) => set)?.offset;
  if (inked === undefined) throw new Error(`"${text}" has nothing to look for.`);
  // Most of a screen is plain, and a blank point rules that out at once.
  points.sort((a, b) => Number(a.set) - Number(b.set));
  for (const scale of [1, 2]) {
    for (let y = 0; y + 7 * scale <= height; y++) {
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
