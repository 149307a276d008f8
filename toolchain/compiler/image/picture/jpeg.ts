// Cameras and editors write JPEGs with small faults that viewers pass over: no end marker, or stray bytes.
import { crc32 } from "node:zlib";
import type { Sharp } from "sharp";

const END_MARKER = Buffer.from([0xff, 0xd9]);
/** Noise that passes for picture data, with each of the eight restart markers that a decoder may be seeking. */
const NOISE = Buffer.concat(
  Array.from({ length: 8 }, (_, restart) => [
    Buffer.from(Array.from({ length: 64 }, (_, at) => (at * 89) % 251)),
    Buffer.from([0xff, 0xd0 + restart]),
  ]).flat(),
);

/** Without the end marker, or the zeros that an unfinished download leaves. The first zero may be data. */
function withoutEnding(bytes: Buffer): Buffer {
  const body = bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 2);
  const marker = body.indexOf(END_MARKER, -END_MARKER.length - 1);
  return marker < 0 ? body : body.subarray(0, marker);
}

/** The JPEG with a proper ending. It is whole only if noise after its last byte changes no pixel. */
export async function mendJpeg(bytes: Buffer, open: (bytes: Buffer) => Sharp): Promise<Buffer> {
  const pixels = async (jpeg: Buffer): Promise<number> =>
    crc32(await open(jpeg).greyscale().raw().toBuffer());
  const body = withoutEnding(bytes);
  const mended = Buffer.concat([body, END_MARKER]);
  if ((await pixels(mended)) !== (await pixels(Buffer.concat([body, NOISE, END_MARKER]))))
    throw new Error("The JPEG is cut short.");
  return mended;
}
