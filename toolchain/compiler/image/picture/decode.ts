import sharp, { type Sharp, type SharpOptions } from "sharp";
import { UserError } from "../../../user-error.ts";
import type { Format } from "../../../formats/picture.ts";
import { mendJpeg } from "./jpeg.ts";

const MOST_MEGAPIXELS = 120;
const MOST_SECONDS = 20;
const FORMATS = "a JPEG, PNG, WebP, GIF or SVG";
/** At this density one unit of an SVG is one pixel. */
const UNIT_DENSITY = 72;
const LEAST_SVG_PIXELS = 1000;
const THUMBNAIL_PIXELS = 64;

/** The cause and the next step, from libvips' words. */
function explain(message: string): string {
  if (/limit when scaled/.test(message)) return "is too long and thin to draw; crop it nearer to a square";
  if (/svgload.*bad dimensions/.test(message)) return "is too small to draw; give it a width and a height";
  if (/pixel limit/.test(message)) return `has more than ${MOST_MEGAPIXELS} megapixels; save a smaller copy`;
  if (/timeout/.test(message)) return `takes more than ${MOST_SECONDS} s to draw; save it as a PNG or JPEG`;
  if (/unsupported image format|heif/i.test(message))
    return `is not a picture that can be read; give ${FORMATS}`;
  return "is cut off or damaged; save or copy it again";
}

function open(bytes: Buffer, options: SharpOptions): Sharp {
  return sharp(bytes, { autoOrient: true, limitInputPixels: MOST_MEGAPIXELS * 1e6, ...options }).timeout({
    seconds: MOST_SECONDS,
  });
}

/** A quick reading of the whole height, since a crop would not reach a cut near the end. */
async function readsCleanly(bytes: Buffer): Promise<boolean> {
  // The zeros that an unfinished download leaves would pass for picture data.
  if (bytes.at(-1) === 0) return false;
  const thumbnail = open(bytes, {}).resize(THUMBNAIL_PIXELS, THUMBNAIL_PIXELS, { fit: "fill" });
  return thumbnail
    .raw()
    .toBuffer()
    .then(
      () => true,
      () => false,
    );
}

async function openAny(bytes: Buffer): Promise<Sharp> {
  const { format, width, height } = await open(bytes, { limitInputPixels: false, failOn: "none" }).metadata();
  if (format === "svg") {
    // It is drawn at the size wanted, so it has no megapixels. Its size is rounded, so small units are enlarged.
    const density = UNIT_DENSITY * Math.ceil(LEAST_SVG_PIXELS / Math.min(width, height));
    return open(bytes, { limitInputPixels: false, density });
  }
  if (format !== "jpeg") return open(bytes, {});
  if (await readsCleanly(bytes)) return open(bytes, { failOn: "none" });
  const openLeniently = (jpeg: Buffer): Sharp => open(jpeg, { failOn: "truncated" });
  return openLeniently(await mendJpeg(bytes, openLeniently));
}

/** Upright, in 8-bit sRGB on white, and cropped about its middle to the format's size. */
export async function decode(bytes: Buffer, name: string, { width, height }: Format): Promise<Sharp> {
  try {
    const rgb = await (
      await openAny(bytes)
    )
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
