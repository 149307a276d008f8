// Pictures laid out in a grid, kept as PNG, and compared.
import sharp from "sharp";
import { makePicture } from "../../sim/picture.ts";
import { pixelAt } from "../support/read-screen.js";

const GAP = 4;
const GAP_GREY = 0x60;
const DIFFERENCE = 0xff00ff;

const cornerOf = (index, { width, height }, columns) => ({
  left: (index % columns) * (width + GAP),
  top: Math.floor(index / columns) * (height + GAP),
});

/** The pictures are all of one size. */
export function joinPictures(pictures, columns) {
  const [cell] = pictures;
  const width = columns * (cell.width + GAP) - GAP;
  const height = Math.ceil(pictures.length / columns) * (cell.height + GAP) - GAP;
  const rgb = new Uint8Array(width * height * 3).fill(GAP_GREY);
  const rowBytes = cell.width * 3;
  pictures.forEach((picture, index) => {
    const { left, top } = cornerOf(index, cell, columns);
    for (let y = 0; y < cell.height; y++)
      rgb.set(picture.rgb.subarray(y * rowBytes, (y + 1) * rowBytes), ((top + y) * width + left) * 3);
  });
  return { width, height, rgb };
}

/** One picture of a sheet. It is black where the sheet is too small to hold it. */
export function cutPicture(sheet, index, cell, columns) {
  const { left, top } = cornerOf(index, cell, columns);
  return makePicture(cell.width, cell.height, (x, y) =>
    left + x < sheet.width ? pixelAt(sheet, left + x, top + y) : 0,
  );
}

export const areAlike = (a, b) => a.width === b.width && Buffer.compare(a.rgb, b.rgb) === 0;

/** Magenta where the two differ, and dimmed elsewhere. */
export const differenceOf = (a, b) =>
  makePicture(a.width, a.height, (x, y) =>
    pixelAt(a, x, y) === pixelAt(b, x, y) ? (pixelAt(a, x, y) >> 2) & 0x3f3f3f : DIFFERENCE,
  );

export const writePng = (path, { width, height, rgb }) =>
  sharp(rgb, { raw: { width, height, channels: 3 } })
    .png({ compressionLevel: 9 })
    .toFile(path);

export async function readPng(path) {
  const { data, info } = await sharp(path).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, rgb: data };
}
