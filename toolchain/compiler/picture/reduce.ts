// Reduces a decoded picture to a screen's colours.
import sharp, { type Sharp } from "sharp";
import type { Format, Indexed } from "../../formats/picture.ts";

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
function dither(channel: Buffer, width: number): number[] {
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

const toRgb565 = (red: number, green: number, blue: number): number =>
  ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);

async function toMono(picture: Sharp, { width }: Format): Promise<Indexed> {
  const grey = await picture.greyscale().normalise().sharpen({ sigma: 1.5, m1: 1, m2: 1 }).raw().toBuffer();
  return { palette: [], pixels: dither(grey, width) };
}

async function toEightColours(picture: Sharp, { width }: Format): Promise<Indexed> {
  const [red, green, blue] = await Promise.all(
    ([0, 1, 2] as const).map(async (channel) =>
      dither(await picture.clone().extractChannel(channel).raw().toBuffer(), width),
    ),
  );
  return {
    palette: Array.from({ length: 8 }, (_, bits) =>
      toRgb565(bits & 4 && 255, bits & 2 && 255, bits & 1 && 255),
    ),
    pixels: red.map((bit, at) => (bit << 2) | (green[at] << 1) | blue[at]),
  };
}

async function toPalette(picture: Sharp, { width, height, bits, halfSize }: Format): Promise<Indexed> {
  const parts = [picture, ...(halfSize ? [picture.clone().resize(width / 2, height / 2)] : [])];
  const rgb = Buffer.concat(await Promise.all(parts.map((part) => part.raw().toBuffer())));
  // The half-size copy rides along as more rows, so that both get the one palette.
  const png = await sharp(rgb, { raw: { width, height: rgb.length / 3 / width, channels: 3 } })
    .png({ palette: true, colours: 1 << bits, dither: 0.5 })
    .toBuffer();
  const reduced = await sharp(png).removeAlpha().raw().toBuffer();
  const colours = Array.from({ length: reduced.length / 3 }, (_, at) =>
    toRgb565(reduced[at * 3], reduced[at * 3 + 1], reduced[at * 3 + 2]),
  );
  const palette = [...new Set(colours)];
  return { palette, pixels: colours.map((colour) => palette.indexOf(colour)) };
}

export function reduce(picture: Sharp, format: Format): Promise<Indexed> {
  return { 2: toMono, 8: toEightColours, 65536: toPalette }[format.screen.colours](picture, format);
}
