// Draws parts of the player's picture straight from its file.
import { paint } from "#display";
import { readFile } from "#system";
import { DARK, FULL_WIDTH, LIGHT, MONO } from "./device.const";
import { SCREEN_KIND } from "./picture-size.const";
import {
  BITS_AT,
  HEADER_BYTES,
  HEIGHT_AT,
  PICTURE_MAGIC,
  SCALE_AT,
  SCREEN_AT,
  WIDTH_AT,
} from "./picture-file.const";
import { zoom } from "./zoom";

export interface Picture {
  width: number;
  height: number;
  /** Fills an area that lies on the screen with the part of the picture that starts at `fromX`, `fromY`. */
  draw(x: number, y: number, width: number, height: number, fromX: number, fromY: number): void;
  /** Draws all of it at half size, centred on this point. Only the widest screen has it. */
  drawHalfSize?(x: number, y: number): void;
}

const FILE = "arcade.picture";
/** Any bytes that are followed by their own CRC32 have this CRC32 as a whole. */
const CRC_OF_WHOLE = 0x2144df1c;

/** The picture's size on the screen, after scaling. */
let pictureWidth: number;
let pictureHeight: number;
let scale: number;
let bits: number;
let palette: Uint16Array;
let pixelsAt: number;

function imageAt(pixel: number, width: number, height: number): ImageObject {
  const buffer = readFile(FILE, pixelsAt + ((pixel * bits) >> 3), (width * height * bits) >> 3) as string;
  return { width, height, bpp: bits, palette, buffer };
}

/**
 * It draws a light line along the top and left, so that beside a dark gutter one of the two shows against any picture.
 * `drawImage` walks through every pixel that it is given, so it is given only the rows that show. @hot
 */
function drawPicture(
  x: number,
  y: number,
  width: number,
  height: number,
  fromX: number,
  fromY: number,
): void {
  if (MONO) {
    const buffer = readFile(FILE, HEADER_BYTES + (fromY * pictureWidth) / 8) as string;
    const image = { width: pictureWidth, height, bpp: 1, transparent: 0, buffer };
    paint(x, y, width, height, DARK, (pen) =>
      pen
        .setColor(LIGHT)
        .drawImage(image, x - fromX, y)
        .drawRect(x, y, x + width, y + height),
    );
  } else {
    const rowPixels = pictureWidth / scale;
    const image = imageAt(((fromY / scale) | 0) * rowPixels, rowPixels, ((height / scale) | 0) + 1);
    paint(x, y, width, height, undefined, (pen, left, top) =>
      pen
        .drawImage(image, left - fromX, top - (fromY % scale), scale > 1 ? zoom(scale) : undefined)
        .setColor(LIGHT)
        .drawRect(left, top, left + width, top + height),
    );
  }
}

/**
 * A picture that is normally drawn doubled serves as its own half-size copy. Any other has one later in its
 * file.
 */
function drawHalfSizePicture(x: number, y: number): void {
  const side = pictureWidth >> 1;
  const image = imageAt(scale > 1 ? 0 : pictureWidth * pictureHeight, side, side);
  paint(x - (side >> 1), y - (side >> 1), side, side, undefined, (pen, left, top) =>
    pen.drawImage(image, left, top),
  );
}

/** It is undefined unless there is a whole picture that was made for this screen. */
export function openPicture(): Picture | undefined {
  const file = readFile(FILE) || "";
  const header = E.toUint8Array(file.substr(0, HEADER_BYTES));
  if (
    file.substr(0, SCREEN_AT) !== PICTURE_MAGIC ||
    header[SCREEN_AT] !== SCREEN_KIND ||
    E.CRC32(file) !== CRC_OF_WHOLE
  )
    return undefined;
  if (MONO) {
    pictureWidth = header[WIDTH_AT];
    pictureHeight = header[HEIGHT_AT];
  } else {
    scale = header[SCALE_AT];
    bits = header[BITS_AT];
    pictureWidth = header[WIDTH_AT] * scale;
    pictureHeight = header[HEIGHT_AT] * scale;
    palette = new Uint16Array(E.toUint8Array(file.substr(HEADER_BYTES, 2 << bits)).buffer);
    pixelsAt = HEADER_BYTES + (2 << bits);
  }
  return {
    width: pictureWidth,
    height: pictureHeight,
    draw: drawPicture,
    drawHalfSize: FULL_WIDTH ? drawHalfSizePicture : undefined,
  };
}
