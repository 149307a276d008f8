// Reduces a decoded picture to a screen's colours.
import sharp, { type Sharp } from "sharp";
import { dither, ditherToEight, toRgb565 } from "../../../formats/dither.ts";
import type { Format, Indexed } from "../../../formats/picture.ts";

async function toMono(picture: Sharp, { width }: Format): Promise<Indexed> {
  const grey = await picture.greyscale().normalise().sharpen({ sigma: 1.5, m1: 1, m2: 1 }).raw().toBuffer();
  return { palette: [], pixels: dither(grey, width) };
}

async function toEightColours(picture: Sharp, { width }: Format): Promise<Indexed> {
  const channels = ([0, 1, 2] as const).map((channel) =>
    picture.clone().extractChannel(channel).raw().toBuffer(),
  );
  return ditherToEight(await Promise.all(channels), width);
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
