import { paint, type Painter } from "#display";
import { FIRST_CHAR, FONT_BITMAP, FONT_HEIGHT, FONT_WIDTHS } from "./font.const";

export { openPane, paint, present, type Painter } from "#display";

export const ALIGN_LEFT = -1;
export const ALIGN_CENTRE = 0;
export const ALIGN_RIGHT = 1;

/** A place for a line of text. */
export type Box = [
  x: number,
  y: number,
  width: number,
  height: number,
  paper: number,
  ink?: number,
  scale?: number,
];

/** Readies the pen for `drawString`, whose y is then the top of the text. */
export function useFont(pen: Graphics, ink: number, scale: number, align: number): Graphics {
  return pen
    .setColor(ink)
    .setFontCustom(FONT_BITMAP, FIRST_CHAR, FONT_WIDTHS, FONT_HEIGHT | (scale << 8))
    .setFontAlign(align, -1);
}

/** Fills the box, and centres the text in it. @hot */
export function label(box: Box, text?: string | number): void {
  const scale = box[6] || 1;
  const write: Painter = (pen, left, top) => {
    useFont(pen, box[5] || 0, scale, ALIGN_CENTRE);
    pen.drawString(text as string, left + (box[2] >> 1), top + ((box[3] + 1) >> 1) - scale * 4);
  };
  paint(box[0], box[1], box[2], box[3], box[4], text === undefined ? text : write);
}

/** As 1:05. */
export function formatTime(ms: number): string {
  return ((ms / 60000) | 0) + ":" + ("0" + (((ms / 1000) | 0) % 60)).substr(-2);
}

/**
 * `drawImage`'s options for a scale of 1, 2, 4 or 8. Pico and Pixl.js take the cosine of 0 to be 0.99995,
 * which makes a whole scale skip a pixel; one just under it is exact on every board.
 * Not for Bangle.js: when its wearer has turned the screen, Espruino clips a scaled image in the wrong place.
 */
export function zoom(times: number): { scale: number } {
  return { scale: times - 0.001 };
}
