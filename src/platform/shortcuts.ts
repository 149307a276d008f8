// Ways to draw less, or more exactly. They take room only in the games that use them.
import { write } from "#display";
import { widthOf } from "./font";
import {
  BOX_HEIGHT,
  BOX_INK,
  BOX_PAPER,
  BOX_SCALE,
  BOX_WIDTH,
  BOX_X,
  BOX_Y,
  label,
  type Box,
} from "./screen";

/**
 * Works like `label`, for a box that shows the text `before`. It paints only as wide as the wider of the two
 * texts. @hot
 */
export function relabel(box: Box, text: string | number, before: string | number): void {
  const scale = box[BOX_SCALE];
  const width = Math.max(widthOf(text), widthOf(before)) * scale;
  const x = box[BOX_X] + (box[BOX_WIDTH] >> 1) - (width >> 1);
  if (width > box[BOX_WIDTH]) label(box, text);
  else if (width) write(x, box[BOX_Y], width, box[BOX_HEIGHT], box[BOX_PAPER], box[BOX_INK], scale, text);
}

/**
 * Gives `drawImage` its options for a scale of 1, 2, 4 or 8. Pico and Pixl.js take the cosine of 0 to be
 * 0.99995, so a whole-number scale skips a pixel there. A scale just under it is exact on every board. Use
 * this only where there is no frame, because Espruino clips a scaled image in the wrong place on a frame that is
 * rotated.
 */
export function zoom(times: number): { scale: number } {
  return { scale: times - 0.001 };
}
