// Reduces a picture to two or eight colours, for the command line and the page alike.
import type { Indexed } from "./picture.ts";

/** Atkinson's dither passes on only six eighths of the error, which keeps small pictures crisp. */
const NEIGHBOURS = [
  [1, 0],
  [2, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [0, 2],
];

/** One channel as 0s and 1s. sharp dithers only to palettes of its own choice. */
export function dither(channel: ArrayLike<number>, width: number): number[] {
  const levels = Float32Array.from(channel);
  return Array.from(channel, (_, at) => {
    const bit = Number(levels[at] >= 128);
    const share = (levels[at] - bit * 255) / 8;
    for (const [right, down] of NEIGHBOURS) {
      const x = (at % width) + right;
      if (x >= 0 && x < width) levels[at + down * width + right] += share;
    }
    return bit;
  });
}

export const toRgb565 = (red: number, green: number, blue: number): number =>
  ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);

/** Takes the red, the green and the blue of each pixel apart. */
export function ditherToEight(channels: ArrayLike<number>[], width: number): Indexed {
  const [red, green, blue] = channels.map((channel) => dither(channel, width));
  return {
    palette: Array.from({ length: 8 }, (_, bits) =>
      toRgb565(bits & 4 && 255, bits & 2 && 255, bits & 1 && 255),
    ),
    pixels: red.map((bit, at) => (bit << 2) | (green[at] << 1) | blue[at]),
  };
}
