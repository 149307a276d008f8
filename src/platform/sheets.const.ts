// Makes sprites from other sprites, at build time. Here a sheet may be larger than a board could draw.
import {
  CLEAR_AT,
  pack,
  packKindAndPalette,
  PALETTE_AT,
  PIXELS_AT,
  PLACES,
  spriteHeight,
  spriteWidth,
  type Sprite,
} from "./sprite";

/** Undefined stands for a transparent pixel. */
type Colour = number | undefined;

/** Row by row. */
export const plot = <Value>(width: number, height: number, at: (x: number, y: number) => Value): Value[] =>
  Array.from({ length: width * height }, (_, index) => at(index % width, Math.floor(index / width)));

/** Makes a sprite from the colour of each of its pixels. */
export function plotSprite(
  width: number,
  height: number,
  colourOf: (x: number, y: number) => Colour,
): Sprite {
  if (![width, height].every((side) => Number.isInteger(side) && side > 0))
    throw new Error(`A sprite's sides must be whole numbers from 1, and not ${width} and ${height}`);
  const colours = plot(width, height, colourOf);
  const palette = [...new Set(colours)];
  if (palette.length > PLACES)
    throw new Error(
      `This sprite has ${palette.length} colours, counting transparent, and may have ${PLACES}`,
    );
  const clear = palette.includes(undefined) ? palette.indexOf(undefined) : PLACES;
  const places = colours.map((colour) => String.fromCharCode(palette.indexOf(colour))).join("");
  return pack(width, height, packKindAndPalette(palette, clear), places);
}

/** It is undefined where the sprite is transparent, and beyond its edges. */
export function colourAt(sprite: Sprite, x: number, y: number): Colour {
  if (x < 0 || y < 0 || x >= spriteWidth(sprite) || y >= spriteHeight(sprite)) return undefined;
  const index = Math.floor(y) * spriteWidth(sprite) + Math.floor(x);
  const place = (sprite.charCodeAt(PIXELS_AT + (index >> 1)) >> (index & 1 ? 0 : 4)) & 15;
  const at = PALETTE_AT + 2 * place;
  return place === sprite.charCodeAt(CLEAR_AT)
    ? undefined
    : sprite.charCodeAt(at) | (sprite.charCodeAt(at + 1) << 8);
}

/** Cuts a sheet into so many columns and rows of frames, and lists them row by row. */
export function cutFrames(sheet: Sprite, columns: number, rows = 1): Sprite[] {
  const [width, height] = [spriteWidth(sheet) / columns, spriteHeight(sheet) / rows];
  if (![width, height, columns, rows].every((count) => Number.isInteger(count) && count > 0))
    throw new Error(
      `A sheet of ${spriteWidth(sheet)}x${spriteHeight(sheet)} pixels cannot be cut into ${columns} columns and ${rows} rows`,
    );
  return plot(columns, rows, (column, row) =>
    plotSprite(width, height, (x, y) => colourAt(sheet, column * width + x, row * height + y)),
  );
}

/** Swaps left and right. To swap top and bottom, flip it and turn it twice. */
export const flip = (sprite: Sprite): Sprite =>
  plotSprite(spriteWidth(sprite), spriteHeight(sprite), (x, y) =>
    colourAt(sprite, spriteWidth(sprite) - 1 - x, y),
  );

/** Turns a sprite clockwise, by so many quarters. */
export function turn(sprite: Sprite, quarters = 1): Sprite {
  if (!Number.isInteger(quarters)) throw new Error("A sprite can only be turned by whole quarters");
  if (!(quarters & 3)) return sprite;
  const height = spriteHeight(sprite);
  return turn(
    plotSprite(height, spriteWidth(sprite), (x, y) => colourAt(sprite, y, height - 1 - x)),
    quarters - 1,
  );
}
