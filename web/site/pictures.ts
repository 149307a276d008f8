// Reads and writes pictures with the browser's means, where the command line has sharp.
import { Buffer } from "buffer";
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Film } from "../../sim/live/film.ts";
import type { Picture } from "../../sim/picture.ts";
import type { SavedFile } from "../../sim/workbench.ts";
import { dither, ditherToEight, toRgb565 } from "../../toolchain/formats/dither.ts";
import { encode, type Format, type Indexed } from "../../toolchain/formats/picture.ts";
import { UserError } from "../../toolchain/user-error.ts";
import { imageDataOf } from "../screen.ts";

const GIF_COLOURS = 256;
/** More than any board shows. */
const COPY_SIDE = 400;
/** No board's picture is longer than this, for its width. */
const LONGEST_SHAPE = 4 / 3;

const newPen = (width: number, height: number): OffscreenCanvasRenderingContext2D =>
  new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D;

export async function encodePng(picture: Picture): Promise<Buffer> {
  const pen = newPen(picture.width, picture.height);
  pen.putImageData(imageDataOf(picture), 0, 0);
  return Buffer.from(await (await pen.canvas.convertToBlob()).arrayBuffer());
}

export async function encodeGif({ frames, delays }: Film): Promise<Buffer> {
  const gif = GIFEncoder();
  for (const [index, frame] of frames.entries()) {
    const { data, width, height } = imageDataOf(frame);
    const palette = quantize(data, GIF_COLOURS);
    gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay: delays[index] });
    // The game goes on meanwhile.
    await new Promise((resolve) => setTimeout(resolve));
  }
  gif.finish();
  return Buffer.from(gif.bytes());
}

/** An SVG that is shown as an image runs no script and fetches nothing. */
async function decode({ name, data }: SavedFile): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(
    new Blob([Uint8Array.from(data)], { type: /\.svg$/i.test(name) ? "image/svg+xml" : "" }),
  );
  try {
    await image.decode();
    return image;
  } catch {
    throw new UserError(
      `${name} is damaged, or is not a picture that this browser can read. Choose a JPEG, PNG, WebP, GIF or SVG.`,
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** On white, and cropped about its middle. */
function drawFitted(
  image: HTMLImageElement,
  width: number,
  height: number,
): OffscreenCanvasRenderingContext2D {
  const pen = Object.assign(newPen(width, height), { fillStyle: "white", imageSmoothingQuality: "high" });
  const scale = Math.max(width / image.width, height / image.height);
  const [drawnWidth, drawnHeight] = [image.width * scale, image.height * scale];
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, (width - drawnWidth) / 2, (height - drawnHeight) / 2, drawnWidth, drawnHeight);
  return pen;
}

/** Four bytes a pixel. */
const fitted = (image: HTMLImageElement, width: number, height: number): Uint8ClampedArray =>
  drawFitted(image, width, height).getImageData(0, 0, width, height).data;

/** A JPEG from which any board's picture can be made. */
export async function smallCopy(file: SavedFile): Promise<Buffer> {
  const image = await decode(file);
  const sideOf = (ratio: number): number =>
    Math.round(COPY_SIDE * Math.max(1, Math.min(LONGEST_SHAPE, ratio)));
  const { canvas } = drawFitted(
    image,
    sideOf(image.width / image.height),
    sideOf(image.height / image.width),
  );
  return Buffer.from(await (await canvas.convertToBlob({ type: "image/jpeg", quality: 0.95 })).arrayBuffer());
}

function toMono([red, green, blue]: Uint8ClampedArray[], width: number): Indexed {
  const grey = Array.from(red, (level, at) => 0.3 * level + 0.59 * green[at] + 0.11 * blue[at]);
  const [darkest, lightest] = [Math.min(...grey), Math.max(...grey)];
  const stretched =
    lightest > darkest ? grey.map((level) => (255 * (level - darkest)) / (lightest - darkest)) : grey;
  return { palette: [], pixels: dither(stretched, width) };
}

function reduce(image: HTMLImageElement, { screen, width, height, bits, halfSize }: Format): Indexed {
  const rgba = fitted(image, width, height);
  const channels = [0, 1, 2].map((channel) => rgba.filter((_, at) => at % 4 === channel));
  if (screen.colours === 2) return toMono(channels, width);
  if (screen.colours === 8) return ditherToEight(channels, width);
  const both = Uint8Array.from([...rgba, ...(halfSize ? fitted(image, width / 2, height / 2) : [])]);
  const palette = quantize(both, 1 << bits);
  return {
    palette: palette.map(([red, green, blue]) => toRgb565(red, green, blue)),
    pixels: [...applyPalette(both, palette)],
  };
}

export async function convertPicture(file: SavedFile, format: Format): Promise<Buffer> {
  return encode(format, reduce(await decode(file), format));
}
