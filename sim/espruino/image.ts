import { toBytes, typeName } from "./bytes.ts";

export interface Image {
  width: number;
  height: number;
  bpp: number;
  transparent?: number;
  palette?: ArrayLike<number>;
  pixels: Uint8Array;
  /** How much of the string it took. */
  length: number;
}

/** Pixel `index` of data that is packed high bit first. */
export function readPixel(bytes: Uint8Array, index: number, bpp: number): number {
  if (bpp === 16) return (bytes[index * 2] << 8) | bytes[index * 2 + 1];
  const bit = index * bpp;
  return (((bytes[bit >> 3] << 8) | bytes[(bit >> 3) + 1]) >> (16 - bpp - (bit & 7))) & ((1 << bpp) - 1);
}

export function parseImageBytes(bytes: Uint8Array): Image {
  const [width, height, flags] = bytes;
  const bpp = flags & 63;
  let at = 3;
  const transparent = flags & 128 ? bytes[at++] : undefined;
  if (flags & 64 && bpp > 4) throw new Error("Unable to get pointer to palette. Image in flash?");
  const palette =
    flags & 64 ? Array.from({ length: 1 << bpp }, () => bytes[at++] | (bytes[at++] << 8)) : undefined;
  const length = at + Math.ceil((width * height * bpp) / 8);
  if (!width || !height || length > bytes.length) throw new Error("Expecting valid Image");
  return { width, height, bpp, transparent, palette, pixels: bytes.subarray(at), length };
}

export function parseImage(image: unknown): Image {
  if (typeof image === "string") return parseImageBytes(toBytes(image));
  if (typeof image !== "object" || !image) throw new Error("First argument must be Object or String");
  const {
    width,
    height,
    bpp = 1,
    transparent,
    palette,
    buffer,
  } = image as Partial<Image> & { buffer: unknown };
  if (palette && !(typeName(palette) === "Uint16Array" && [2, 4, 8, 16, 256].includes(palette.length))) {
    throw new Error("Palette specified, but must be a flat Uint16Array of 2,4,8,16,256 elements");
  }
  if (!width || !height) throw new Error("Expecting valid Image");
  return { width, height, bpp, transparent, palette, pixels: toBytes(buffer), length: 0 };
}
