// An app's icon: Arcade's, one from an author's picture, or one that is made from a title.
import { crc32 } from "../../formats/crc32.ts";
import { ditherToEight } from "../../formats/dither.ts";
import { UserError } from "../../user-error.ts";

export const ICON_SIZE = 48;

/** Four bytes a pixel. */
export type Icon = Buffer;

const COLOURS: Record<string, number[]> = {
  ".": [0, 0, 0, 0],
  k: [0, 0, 0, 255],
  r: [255, 0, 0, 255],
  g: [0, 255, 0, 255],
  y: [255, 255, 0, 255],
  b: [0, 0, 255, 255],
  m: [255, 0, 255, 255],
  c: [0, 255, 255, 255],
  w: [255, 255, 255, 255],
};

const drawIcon = (markAt: (x: number, y: number) => string): Icon =>
  Buffer.from(
    Array.from({ length: ICON_SIZE ** 2 }, (_, at) =>
      markAt(at % ICON_SIZE, Math.floor(at / ICON_SIZE)),
    ).flatMap((mark) => COLOURS[mark]),
  );

/** Each character is a cell with a black edge. */
const PIECES = ["rrr.", ".ry.", "gyyy", "ggg."];

export const ARCADE_ICON = drawIcon((x, y) => {
  const cell = ICON_SIZE / PIECES.length;
  const mark = PIECES[Math.floor(y / cell)][Math.floor(x / cell)];
  const onEdge = [x, y].some((along) => along % cell === 0 || along % cell === cell - 1);
  return mark !== "." && onEdge ? "k" : mark;
});

/** Paper and ink. */
const TILES = ["rw", "gk", "yk", "bw", "mw", "ck"];
const LETTER_SCALE = 4;
const CORNER = 4;
const CAPITAL_HEIGHT = 7;

interface Font {
  FIRST_CHAR: number;
  FONT_BITMAP: string;
  FONT_WIDTHS: string;
}

/** A byte for each column, with the top pixel in the high bit. */
async function glyphOf(letter: string): Promise<Buffer> {
  // The cast keeps the desktop's type check out of the board's sources.
  const font: Font = await import("../../../src/platform/font.const.ts" as string);
  const { FIRST_CHAR, FONT_BITMAP, FONT_WIDTHS } = font;
  const widths = [...Buffer.from(FONT_WIDTHS, "latin1")];
  const index = letter.charCodeAt(0) - FIRST_CHAR;
  const start = widths.slice(0, index).reduce((sum, width) => sum + width, 0);
  return Buffer.from(FONT_BITMAP, "latin1").subarray(start, start + widths[index] - 1);
}

/** The title's first letter, on a tile whose colour comes from the whole title. */
export async function letterIcon(title: string): Promise<Icon> {
  const [paper, ink] = TILES[(crc32(Buffer.from(title)) >>> 0) % TILES.length];
  const glyph = await glyphOf(title[0].toUpperCase());
  const [left, top] = [glyph.length, CAPITAL_HEIGHT].map((size) => (ICON_SIZE - size * LETTER_SCALE) / 2);
  return drawIcon((x, y) => {
    const [across, down] = [x, y].map((along) => Math.min(along, ICON_SIZE - 1 - along));
    const depth = Math.min(across, down, across + down - CORNER);
    if (depth < 2) return depth < 0 ? "." : "k";
    const [column, row] = [x - left, y - top].map((along) => Math.floor(along / LETTER_SCALE));
    return row >= 0 && glyph[column] & (128 >> row) ? ink : paper;
  });
}

/** A small picture is pixel art, and stays sharp as it grows. */
export async function readIcon(path: string): Promise<Icon> {
  const { default: sharp } = await import("sharp");
  try {
    const { width, height } = await sharp(path).metadata();
    const kernel = Math.max(width, height) < ICON_SIZE ? "nearest" : "lanczos3";
    return await sharp(path)
      .ensureAlpha()
      .resize(ICON_SIZE, ICON_SIZE, { fit: "contain", background: "transparent", kernel })
      .toColourspace("srgb")
      .raw()
      .toBuffer();
  } catch {
    throw new UserError(`The icon ${path} is missing, or is not a picture. Give a PNG in the game's folder.`);
  }
}

const HALF_OPAQUE = 128;
const TRANSPARENT = 8;
const [BITS, HAS_PALETTE, HAS_TRANSPARENCY] = [4, 64, 128];

/** As the launcher draws it: an Espruino image in the watch's eight colours. */
export function encodeIcon(icon: Icon): Buffer {
  const [red, green, blue, alpha] = [0, 1, 2, 3].map((channel) =>
    Uint8Array.from(icon).filter((_, at) => at % 4 === channel),
  );
  const { palette, pixels } = ditherToEight([red, green, blue], ICON_SIZE);
  const placeAt = (at: number): number => (alpha[at] < HALF_OPAQUE ? TRANSPARENT : pixels[at]);
  const colours = Buffer.alloc(2 << BITS);
  palette.forEach((colour, place) => colours.writeUInt16LE(colour, 2 * place));
  return Buffer.from([
    ...[ICON_SIZE, ICON_SIZE, BITS | HAS_PALETTE | HAS_TRANSPARENCY, TRANSPARENT],
    ...colours,
    ...Array.from(
      { length: pixels.length / 2 },
      (_, pair) => (placeAt(2 * pair) << BITS) | placeAt(2 * pair + 1),
    ),
  ]);
}
