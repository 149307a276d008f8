// A stamp is a shape of cells in one look. It is drawn without touching what is around it.
import { stamp, type Stamp, type TiledStamp } from "#display";
import { EIGHT_COLOURS, HAS_FRAME } from "./device.const";

/** With a frame it is a palette, and otherwise the bytes of one cell. */
export type Look = string;

/** With a frame it is an image that lacks its palette. Otherwise it is the `runs` of a `TiledStamp`. */
export type Shape = Halves | Uint8Array;
type Halves = [header: string, pixels: string];
const HEADER = 0;
const PIXELS = 1;
const HEADER_BYTES = 4;
const LAST_LINE_AT = 0;

/** The eight-colour screen has RAM for a list, and its images are so long that cutting one out would be slow. */
export type Shapes = Packed | Shape[];
type Packed = { packed: string; size: number };

/** One of the shapes that `makeShapes` was given. @hot */
export function shapeAt(shapes: Shapes, index: number): Shape {
  if (EIGHT_COLOURS) return (shapes as Shape[])[index];
  const bytes = (shapes as Packed).packed.substr(index * (shapes as Packed).size, (shapes as Packed).size);
  return HAS_FRAME ? [bytes.substr(0, HEADER_BYTES), bytes.substr(HEADER_BYTES)] : E.toUint8Array(bytes);
}

/** @hot */
export const stampOf = (shape: Shape, look: Look): Stamp =>
  HAS_FRAME
    ? shape[HEADER] + look + shape[PIXELS]
    : { data: look, count: 0, runs: shape as Uint8Array, lastLine: shape[LAST_LINE_AT] as number };

/**
 * Moves the stamp at `x`, `y` by one cell, which is `right` pixels. `eraser` is its shape in the look of the background. With
 * no frame, erasing first would flicker, so each run of cells is sent together with the cell that it leaves. @hot
 */
export function slideStamp(shown: Stamp, eraser: Stamp, x: number, y: number, right: number): void {
  if (HAS_FRAME) {
    stamp(eraser, x, y);
    stamp(shown, x + right, y);
  } else if (right > 0) stamp(shown, x, y, [(eraser as TiledStamp).data, shown as TiledStamp]);
  else stamp(shown, x + right, y, [shown as TiledStamp, (eraser as TiledStamp).data]);
}
