// Packs pictures of one size in the form that the board's screen draws fastest.
import type { Tiles } from "#display";
import { BLACK, HAS_FRAME, MONO } from "./device.const";
import { packBits, packBytes, packWords } from "./pack.const";
import { colourAt, plot, plotSprite } from "./sheets.const";
import { LONGEST_SIDE, spriteHeight, spriteWidth, type Sprite } from "./sprite";

/** The picture for each character. A colour stands for a plain tile. */
type Legend = Record<string, Sprite | number>;

/** What a stage is made of. */
export interface Scenery {
  tiles: Tiles;
  /** In colour, the tiles as sprites to draw under an actor. A tile that is all `paper` has none. */
  sprites: Record<number, Sprite | undefined>;
  paper?: number;
}

const byRows = (tile: Sprite): number[] =>
  plot(spriteWidth(tile), spriteHeight(tile), (x, y) => colourAt(tile, x, y) ?? BLACK);
const byColumns = (tile: Sprite, step = 1): number[] =>
  plot(
    spriteHeight(tile) / step,
    spriteWidth(tile) / step,
    (y, x) => colourAt(tile, x * step, y * step) ?? BLACK,
  );

/** The bytes that a display with no frame takes for a picture. */
export const packReady = (tile: Sprite): string =>
  packBytes(byColumns(tile).flatMap((colour) => [colour >> 8, colour]));

/** In the order of their characters, with no pixel left transparent: the tile of the space shows through those. */
function readLegend(legend: Legend): [codes: string, tiles: Sprite[]] {
  const codes = Object.keys(legend).sort();
  const odd = codes.find((code) => !/^[ -~]$/.test(code));
  if (odd !== undefined) throw new Error(`A tile goes by one plain character, and not by "${odd}"`);
  const sprites = Object.values(legend).filter((picture) => typeof picture === "string");
  const sizes = [...new Set(sprites.map((sprite) => `${spriteWidth(sprite)}x${spriteHeight(sprite)}`))];
  if (sizes.length !== 1)
    throw new Error(`Tiles need sprites of one size, and these have ${sizes.join(" and ") || "none"}`);
  const [width, height] = [spriteWidth(sprites[0]), spriteHeight(sprites[0])];
  if (Math.max(width, height) > LONGEST_SIDE) throw new Error(`A tile's sides may be ${LONGEST_SIDE} pixels`);
  const at = (code: string, x: number, y: number): number | undefined => {
    const picture = legend[code];
    return typeof picture === "string" ? colourAt(picture, x, y) : picture;
  };
  return [
    codes.join(""),
    codes.map((code) => plotSprite(width, height, (x, y) => at(code, x, y) ?? at(" ", x, y) ?? BLACK)),
  ];
}

/** As Espruino images that all have the same length, each with its own palette. */
export function packImages(tiles: Sprite[]): string[] {
  const mostColours = Math.max(...tiles.map((tile) => new Set(byRows(tile)).size));
  const bits = mostColours > 4 ? 4 : mostColours > 2 ? 2 : 1;
  return tiles.map((tile) => {
    const palette = [...new Set(byRows(tile))];
    const places = byRows(tile).map((colour) => palette.indexOf(colour));
    while (palette.length < 1 << bits) palette.push(0);
    return (
      packBytes([spriteWidth(tile), spriteHeight(tile), bits | 64]) +
      packWords(palette) +
      packBits(places, bits)
    );
  });
}

/** Whether it is made of squares of four pixels. */
const isDoubled = (tile: Sprite): boolean =>
  plot(
    spriteWidth(tile),
    spriteHeight(tile),
    (x, y) =>
      colourAt(tile, x, y) === colourAt(tile, x ^ 1, y ^ 1) &&
      colourAt(tile, x, y) === colourAt(tile, x ^ 1, y),
  ).every(Boolean);

/** As a font. Espruino can double one as it draws, so such tiles take a quarter of the room. */
function packGlyphs(codes: string, tiles: Sprite[]): Pick<Tiles, "packed" | "size" | "scale"> {
  const scale = tiles.every(isDoubled) ? 2 : 1;
  const width = spriteWidth(tiles[0]) / scale;
  const first = codes.charCodeAt(0);
  const widths = Array<number>(codes.charCodeAt(codes.length - 1) - first + 1).fill(0);
  for (const code of codes) widths[code.charCodeAt(0) - first] = width;
  return {
    packed: packBits(
      tiles.flatMap((tile) => byColumns(tile, scale)),
      1,
    ),
    size: widths.length === codes.length ? width : packBytes(widths),
    ...(scale > 1 && { scale }),
  };
}

/** Prepares tiles for `openTiles`. */
export function makeTiles(legend: Legend): Tiles {
  const [codes, tiles] = readLegend(legend);
  const sheet = { width: spriteWidth(tiles[0]), height: spriteHeight(tiles[0]), codes };
  if (MONO) return { ...sheet, ...packGlyphs(codes, tiles) };
  const packed = HAS_FRAME ? packImages(tiles) : tiles.map(packReady);
  return { ...sheet, packed: packed.join(""), size: packed[0].length };
}

/** Prepares tiles for `openStage`. */
export function makeScenery(legend: Legend): Scenery {
  const [codes, tiles] = readLegend(legend);
  const plainColours = tiles.map((tile) =>
    new Set(byRows(tile)).size > 1 ? undefined : colourAt(tile, 0, 0),
  );
  const paper = MONO ? BLACK : plainColours.find((colour) => colour !== undefined);
  const sprites: Scenery["sprites"] = {};
  tiles.forEach((tile, index) => {
    if (!MONO && (paper === undefined || plainColours[index] !== paper))
      sprites[codes.charCodeAt(index)] = tile;
  });
  return { tiles: makeTiles(legend), sprites, paper };
}
