// Makes sprites. These work both on the board and at build time, where they cost the board no time and no RAM.

/** A small picture, as an Espruino image of four bits a pixel with its own palette. */
export type Sprite = string;

// An image starts with its width, its height, its kind and its transparent colour. The palette follows.
const WIDTH_AT = 0;
const HEIGHT_AT = 1;
const KIND_AT = 2;
export const CLEAR_AT = 3;
export const PALETTE_AT = 4;
export const PIXELS_AT = 36;
const KIND = 0xc4;
export const PLACES = 16;
export const LONGEST_SIDE = 255;

export const spriteWidth = (sprite: Sprite): number => sprite.charCodeAt(WIDTH_AT);
export const spriteHeight = (sprite: Sprite): number => sprite.charCodeAt(HEIGHT_AT);

/** `places` has a character for each pixel, whose code is its place in the palette. */
export function pack(width: number, height: number, kindAndPalette: string, places: string): Sprite {
  let packed = String.fromCharCode(width, height) + kindAndPalette;
  for (let at = 0; at < places.length; at += 2)
    packed += String.fromCharCode((places.charCodeAt(at) << 4) | places.charCodeAt(at + 1));
  return packed;
}

/** The place `clear` is the transparent one, unless it lies beyond the palette. */
export function packKindAndPalette(palette: (number | undefined)[], clear: number): string {
  let packed = String.fromCharCode(KIND, clear);
  for (let place = 0; place < PLACES; place++)
    packed += String.fromCharCode((palette[place] || 0) & 255, (palette[place] || 0) >> 8);
  return packed;
}

function checkSides(width: number, height: number): void {
  if (!width || Math.max(width, height) > LONGEST_SIDE)
    throw new Error("A sprite's sides must be 1 to 255 pixels");
}

/**
 * Makes a sprite from a picture of characters. `colours` gives each a colour, and "." is transparent.
 *
 * @example makeSprite([".g.", "rrr"], { g: rgb(0, 200, 0), r: rgb(255, 0, 0) })
 */
export function makeSprite(rows: string[], colours: Record<string, number>): Sprite {
  const isOpaque = rows.join("").indexOf(".") < 0;
  const marks = (isOpaque ? [] : ["."]).concat(Object.keys(colours));
  let places = "";
  checkSides(rows.length && rows[0].length, rows.length);
  if (marks.length > PLACES)
    throw new Error("A sprite may have 15 colours, or 16 if no pixel is transparent");
  for (const row of rows) {
    if (row.length !== rows[0].length) throw new Error("A sprite's rows must all be as long as its first");
    for (const mark of row) {
      if (marks.indexOf(mark) < 0) throw new Error("This sprite has no colour for " + mark);
      places += String.fromCharCode(marks.indexOf(mark));
    }
  }
  const palette = marks.map((mark) => colours[mark]);
  return pack(rows[0].length, rows.length, packKindAndPalette(palette, isOpaque ? PLACES : 0), places);
}

/** The same sprite, with each pixel so many whole `times` as wide and as high. */
export function enlarge(sprite: Sprite, times: number): Sprite {
  const width = spriteWidth(sprite);
  const height = spriteHeight(sprite);
  let places = "";
  if (times !== (times | 0)) throw new Error("A sprite can only be enlarged a whole number of times");
  if (times === 1) return sprite;
  checkSides(width * times, height * times);
  for (let y = 0; y < height; y++) {
    let row = "";
    for (let at = y * width; at < (y + 1) * width; at++) {
      const pair = sprite.charCodeAt(PIXELS_AT + (at >> 1));
      row += String.fromCharCode(at & 1 ? pair & 15 : pair >> 4).repeat(times);
    }
    places += row.repeat(times);
  }
  return pack(width * times, height * times, sprite.slice(KIND_AT, PIXELS_AT), places);
}
