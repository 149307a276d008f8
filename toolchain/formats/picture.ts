// Which shape of picture a screen gets, and the bytes of its file. docs/slide.md has the format.
import { Buffer } from "buffer";
import { crc32 } from "./crc32.ts";
import type { Screen } from "../../firmware/boards/displays.ts";
import {
  colourBoardSide,
  HEADER_BYTES,
  PICTURE_MAGIC,
  screenKind,
} from "../../src/platform/picture-file.const.ts";
import { storedSize } from "./image.ts";

export interface Format {
  screen: Screen;
  width: number;
  height: number;
  bits: number;
  /** How many times larger the board draws it. */
  scale: number;
  /** Whether a half-size copy follows, to stand beside the board. */
  halfSize?: boolean;
}

/** A picture in a format's colours. */
export interface Indexed {
  /** RGB565. A mono picture has none: 1 is light. */
  palette: number[];
  pixels: number[];
}

const CRC_BYTES = 4;

const doubled = (bits: number) => (side: number) => ({ width: side, height: side, bits, scale: 2 });

/** The shapes that suit a screen, the best first. A mono picture's rows are whole bytes. */
function shapesFor({ width, height, colours }: Screen): Omit<Format, "screen">[] {
  if (colours === 2) return [{ width: width > height ? 72 : 56, height: 60, bits: 1, scale: 1 }];
  if (colours === 8) return [{ width: 168, height: 126, bits: 4, scale: 1 }];
  const side = colourBoardSide(width, height);
  const halves = side > 120 ? [90, 84, 78] : [side / 2];
  return [
    { width: side, height: side, bits: 8, scale: 1, halfSize: side > 120 },
    ...halves.map(doubled(8)),
    ...[...halves, halves[halves.length - 1] - 6].map(doubled(4)),
  ];
}

/** So many bytes at the start of a picture say which screen it is for. */
export const KIND_BYTES = PICTURE_MAGIC.length + 1;

const paletteBytes = ({ bits }: Format): number => (bits > 1 ? 2 << bits : 0);

function fileLength(format: Format): number {
  const pixels = format.width * format.height * (format.halfSize ? 1.25 : 1);
  return HEADER_BYTES + paletteBytes(format) + (pixels * format.bits) / 8 + CRC_BYTES;
}

/** The best that fits in `room` bytes of Storage, or else the smallest. */
export function chooseFormat(screen: Screen, room: number): Format {
  const formats = shapesFor(screen).map((shape) => ({ screen, ...shape }));
  return formats.find((format) => storedSize(fileLength(format)) <= room) ?? formats[formats.length - 1];
}

export function encode(format: Format, { palette, pixels }: Indexed): Buffer {
  const { screen, width, height, bits, scale } = format;
  const file = Buffer.alloc(fileLength(format));
  file.set(
    [screenKind(screen.width, screen.height, screen.colours), width, height, bits, scale],
    file.write(PICTURE_MAGIC),
  );
  palette.forEach((colour, index) => file.writeUInt16LE(colour, HEADER_BYTES + index * 2));
  const pixelBytes = file.subarray(HEADER_BYTES + paletteBytes(format));
  pixels.forEach((pixel, index) => {
    pixelBytes[(index * bits) >> 3] |= pixel << (8 - bits - ((index * bits) & 7));
  });
  file.writeUInt32LE(crc32(file.subarray(0, -CRC_BYTES)), file.length - CRC_BYTES);
  return file;
}
