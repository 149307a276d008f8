// Packs pictures of one size in the form that the board's screen draws fastest.
import type { TileSheet } from "#display";
import { HAS_FRAME, MONO } from "./device.const";
import { packBits, packBytes, packPalette } from "./pack.const";

/** A picture as rows of colours. */
export type Pixels = number[][];

const flat = (rows: Pixels): number[] => ([] as number[]).concat(...rows);
const columnsOf = (rows: Pixels): Pixels => rows[0].map((_, x) => rows.map((row) => row[x]));

export function makePixels(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => number,
): Pixels {
  const indices = (count: number): number[] =>
    Array(count)
      .fill(0)
      .map((_, index) => index);
  return indices(height).map((y) => indices(width).map((x) => colourAt(x, y)));
}

const coloursIn = (rows: Pixels): number[] =>
  flat(rows).filter((colour, index, all) => all.indexOf(colour) === index);

/** Packs the pictures as Espruino images that all have the same length, each with its own palette. */
function packImages(pictures: Pixels[]): string[] {
  const mostColours = Math.max(...pictures.map((rows) => coloursIn(rows).length));
  if (mostColours > 16) throw new Error(`A tile has ${mostColours} colours, and may have 16`);
  const bits = mostColours > 4 ? 4 : mostColours > 2 ? 2 : 1;
  return pictures.map((rows) => {
    const palette = coloursIn(rows);
    const places = flat(rows).map((colour) => palette.indexOf(colour));
    while (palette.length < 1 << bits) palette.push(0);
    return (
      packBytes([rows[0].length, rows.length, bits | 64]) + packPalette(palette) + packBits(places, bits)
    );
  });
}

/** The bytes that the large screen's controller takes for a picture. */
function packReady(rows: Pixels): string {
  return packBytes(flat(flat(columnsOf(rows)).map((colour) => [colour >> 8, colour])));
}

/** Packs a sheet for `openTiles`. `codes` has a letter, digit or space for each picture, in rising order. */
export function packTiles(codes: string, pictures: Pixels[]): TileSheet {
  const [width, height] = [pictures[0][0].length, pictures[0].length];
  const sheet = { tileWidth: width, tileHeight: height, codes };
  if (MONO) {
    const first = codes.charCodeAt(0);
    const widths = Array<number>(codes.charCodeAt(codes.length - 1) - first + 1).fill(0);
    codes.split("").forEach((code) => (widths[code.charCodeAt(0) - first] = width));
    const packed = packBits(flat(pictures.map((rows) => flat(columnsOf(rows)))), 1);
    return { ...sheet, packed, size: widths.length === codes.length ? width : packBytes(widths) };
  }
  const tiles = HAS_FRAME ? packImages(pictures) : pictures.map(packReady);
  return { ...sheet, packed: tiles.join(""), size: tiles[0].length };
}

/** Gives the same tiles at twice the size, on a mono screen. */
export const doubled = (sheet: TileSheet): TileSheet => ({ ...sheet, scale: 2 });
