// Everything around the well. A value or preview is painted only when it has changed.
import { drawWindow } from "../../platform/desktop";
import { HEIGHT, LARGE, WIDTH } from "../../platform/device.const";
import { label, paint } from "../../platform/screen";
import { FIRST_CLASSIC_POSE, STRIDE } from "../rules/pieces.const";
import type { Layout } from "./layout.const";
import { previewPalettes } from "./skin";
import {
  CELL,
  SHAPE_OF_POSE,
  SPRITE_BYTES,
  SPRITE_CORNERS,
  SPRITE_HEADERS,
  SPRITE_PIXELS,
} from "./sprites.const";

let layout: Layout;
let shownValues: (string | number)[];
let shownPreviews: number[];

export function drawPanels(title: string, layoutJson: string): void {
  const parsed: Layout = JSON.parse(layoutJson);
  if (LARGE) drawWindow(title, parsed[0]);
  else paint(0, 0, WIDTH, HEIGHT, parsed[0]);
  // The decor is taken out as it is drawn, which frees its RAM.
  parsed[1].splice(0).forEach((decor) => label(decor[0], decor[1]));
  layout = parsed;
  shownValues = [];
  shownPreviews = [];
}

/** A layout that has no place for this value leaves it out. */
export function showValue(index: number, value: string | number): void {
  if (shownValues[index] !== value && layout[2][index]) label(layout[2][index], (shownValues[index] = value));
}

/** A negative pose leaves the box empty. */
export function showPreview(index: number, pose: number): void {
  if (shownPreviews[index] === pose) return;
  const box = layout[3][index];
  const scale = box[6] || 1;
  shownPreviews[index] = pose;
  paint(box[0], box[1], box[2], box[3], box[4], (pen, left, top) => {
    if (pose < 0) return;
    const shape = SHAPE_OF_POSE[pose];
    const sprite =
      SPRITE_HEADERS.substr(shape * 4, 4) +
      previewPalettes[pose >> 2] +
      SPRITE_PIXELS.substr(shape * SPRITE_BYTES, SPRITE_BYTES);
    const corner = SPRITE_CORNERS[pose];
    // The original shows the piece where it lies in its 4x4 box.
    if (LARGE && pose >= FIRST_CLASSIC_POSE)
      pen.drawImage(sprite, left + (corner % STRIDE) * CELL, top + ((corner / STRIDE) | 0) * CELL);
    else
      pen.drawImage(
        sprite,
        left + ((box[2] - sprite.charCodeAt(0) * scale) >> 1),
        top + ((box[3] - sprite.charCodeAt(1) * scale) >> 1),
        { scale },
      );
  });
}
