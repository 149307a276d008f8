import { FIRST_CHAR, FONT_BITMAP, FONT_HEIGHT, FONT_WIDTHS } from "./font.const";

/** Espruino reads a font's scale from the high byte of its height. */
export const scaledHeight = (height: number, scale: number): number => height | (scale << 8);

/** Readies the pen for `drawString`, whose x and y are then the middle and the top of the text. */
export function useFont(pen: Graphics, scale: number): Graphics {
  return pen
    .setFontCustom(FONT_BITMAP, FIRST_CHAR, FONT_WIDTHS, scaledHeight(FONT_HEIGHT, scale))
    .setFontAlign(0, -1);
}

const ruler = useFont(Graphics.createArrayBuffer(1, 1, 1, { msb: true }), 1);

/** The width of a text in pixels at scale 1, including the blank column that follows its last letter. */
export const widthOf: (text: string | number) => number = ruler.stringWidth.bind(ruler);
