import { FIRST_CHAR, FONT_BITMAP, FONT_HEIGHT, FONT_WIDTHS } from "./font.const";

export const ALIGN_LEFT = -1;
export const ALIGN_CENTRE = 0;

/** Espruino reads a font's scale from the high byte of its height. */
export const scaledHeight = (height: number, scale: number): number => height | (scale << 8);

/** Readies the pen for `drawString`, whose y is then the top of the text. */
export function useFont(pen: Graphics, scale: number, align: number): Graphics {
  return pen
    .setFontCustom(FONT_BITMAP, FIRST_CHAR, FONT_WIDTHS, scaledHeight(FONT_HEIGHT, scale))
    .setFontAlign(align, -1);
}

const ruler = useFont(Graphics.createArrayBuffer(1, 1, 1, { msb: true }), 1, ALIGN_LEFT);

/** The width of a text in pixels at scale 1, including the blank column that follows its last letter. */
export const widthOf: (text: string | number) => number = ruler.stringWidth.bind(ruler);
