// Finds text on a screen by the shapes of the firmware's font.
import type { Picture } from "../../sim/picture.ts";
import { columnsIn, findColumns, type Font, type Found } from "../../sim/read-text.ts";

export { pixelAt } from "../../sim/read-text.ts";

/** The board's sources are checked under other settings. The cast keeps the desktop's type check from following. */
const font = (await import("../../src/platform/font.const.ts" as string)) as Font;
const { FIRST_CHAR, FONT_BITMAP, FONT_WIDTHS, ARROWS } = font;

export const { POINTER } = font;
export const FONT: Font = { FIRST_CHAR, FONT_BITMAP, FONT_WIDTHS, POINTER, ARROWS };
/** All that the font has. */
export const CHARACTERS = [...FONT_WIDTHS].map((_, glyph) => String.fromCharCode(FIRST_CHAR + glyph));

/** A byte for each column, the top pixel in its high bit. */
export const columnsOf = (text: string): number[] => columnsIn(FONT, text);

/** Where the text's top left corner is, in any one colour and at scale 1 or 2; or undefined. */
export const findText = (picture: Picture, text: string): Found | undefined =>
  findColumns(picture, columnsOf(text));
