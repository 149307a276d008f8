import { FIRST_CHAR, FONT_BITMAP, FONT_WIDTHS } from "../../src/platform/font.const.ts";

/** As 0xRRGGBB. */
export function pixelAt({ width, rgb }, x, y) {
  const at = (y * width + x) * 3;
  return (rgb[at] << 16) | (rgb[at + 1] << 8) | rgb[at + 2];
}

/** A byte for each column, the top pixel in its high bit. */
function columnsOf(text) {
  const widths = Buffer.from(FONT_WIDTHS, "latin1");
  const columns = [...text].flatMap((char) => {
    const glyph = char.charCodeAt(0) - FIRST_CHAR;
    const start = widths.subarray(0, glyph).reduce((sum, width) => sum + width, 0);
    return [...Buffer.from(FONT_BITMAP.substr(start, widths[glyph]), "latin1")];
  });
  return columns.slice(0, -1);
}

/** Where the text's top left corner is, in any one colour and at scale 1 or 2; or undefined. */
export function findText(picture, text) {
  const points = columnsOf(text).flatMap((column, x) =>
    [0, 1, 2, 3, 4, 5, 6].map((y) => ({ x, y, set: !!(column & (128 >> y)) })),
  );
  const inked = points.find(({ set }) => set);
  for (const scale of [1, 2]) {
    for (let top = 0; top + 7 * scale <= picture.height; top++) {
      for (let left = 0; left + (points.length / 7) * scale <= picture.width; left++) {
        const colourOf = ({ x, y }) => pixelAt(picture, left + x * scale, top + y * scale);
        const ink = colourOf(inked);
        if (points.every((point) => (colourOf(point) === ink) === point.set))
          return { x: left, y: top, scale, ink };
      }
    }
  }
  return undefined;
}

export const showsText = (picture, text) => !!findText(picture, text);
