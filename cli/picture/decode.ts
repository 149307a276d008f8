import sharp, { type Sharp } from "sharp";
import { UserError } from "../user-error.ts";
import type { Format } from "./format.ts";

const MOST_MEGAPIXELS = 120;
const MOST_SECONDS = 20;
const FORMATS = "a JPEG, PNG, WebP, GIF or SVG";

/** The cause and the next step, from libvips' words. */
function explain(message: string): string {
  if (/pixel limit/.test(message)) return `has more than ${MOST_MEGAPIXELS} megapixels; save a smaller copy`;
  if (/timeout/.test(message)) return `takes more than ${MOST_SECONDS} s to draw; save it as a PNG or JPEG`;
  if (/unsupported image format|heif/i.test(message))
    return `is not a picture that can be read; give ${FORMATS}`;
  return "is cut off or damaged; save or copy it again";
}

/** Upright, in 8-bit sRGB on white, and cropped about its middle to the format's size. */
export async function decode(bytes: Buffer, name: string, { width, height }: Format): Promise<Sharp> {
  try {
    const rgb = await sharp(bytes, { autoOrient: true, limitInputPixels: MOST_MEGAPIXELS * 1e6 })
      .timeout({ seconds: MOST_SECONDS })
      .flatten({ background: "white" })
      .resize(width, height)
      .toColourspace("srgb")
      .raw({ depth: "uchar" })
      .toBuffer();
    return sharp(rgb, { raw: { width, height, channels: 3 } });
  } catch (error) {
    throw new UserError(`${name} ${explain((error as Error).message)}.`);
  }
}
