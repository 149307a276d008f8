// Everything around the well. A value or preview is painted only when it has changed.
import { drawWindow } from "../../platform/desktop";
import { BLACK, HEIGHT, LARGE, MONO, PANE_IS_SCREEN, SHORT_OF_RAM, WIDTH } from "../../platform/device.const";
import { label, paint, zoom, type Box } from "../../platform/screen";
import { FIRST_CLASSIC_POSE, STRIDE } from "../rules/pieces.const";
import type { Layout } from "./layout.const";
import { stamp } from "./pane";
import { cutHeader, cutPixels, headers, previewPalettes, shapePixels, sizes } from "./skin";
import { CELL, SHAPE_OF_POSE, SPRITE_CORNERS } from "./sprites.const";

let valueBoxes: Box[];
let previewBoxes: Box[];
let shownValues: (string | number)[];
let shownPreviews: number[];

export function drawPanels(title: string, layoutJson: string): void {
  // The last layout's RAM is freed first, and the decor's as it is drawn.
  valueBoxes = previewBoxes = [];
  const parsed: Layout = JSON.parse(layoutJson);
  if (LARGE) drawWindow(title, parsed[0]);
  else paint(0, 0, WIDTH, HEIGHT, parsed[0]);
  for (let decor; (decor = parsed[1].shift());) label(decor[0], decor[1]);
  valueBoxes = parsed[2];
  previewBoxes = parsed[3];
  shownValues = [];
  shownPreviews = [];
}

/** A layout that has no place for this value leaves it out. */
export function showValue(index: number, value: string | number): void {
  if (shownValues[index] !== value && valueBoxes[index])
    label(valueBoxes[index], (shownValues[index] = value));
}

/** A negative pose leaves the box empty. @hot */
export function showPreview(index: number, pose: number): void {
  const box = previewBoxes[index];
  if (shownPreviews[index] === pose) return;
  shownPreviews[index] = pose;
  if (PANE_IS_SCREEN || pose < 0) paint(box[0], box[1], box[2], box[3], BLACK);
  if (pose < 0) return;
  if (PANE_IS_SCREEN) drawPreview(stamp, box, pose, box[0], box[1]);
  else
    paint(box[0], box[1], box[2], box[3], BLACK, (pen, left, top) =>
      drawPreview(pen.drawImage.bind(pen), box, pose, left, top),
    );
}

/** @hot */
function drawPreview(draw: Graphics["drawImage"], box: Box, pose: number, left: number, top: number): void {
  const shape = SHAPE_OF_POSE[pose];
  const sprite =
    (SHORT_OF_RAM ? cutHeader(shape) : headers[shape]) +
    previewPalettes[pose >> 2] +
    (SHORT_OF_RAM ? cutPixels(shape) : shapePixels[shape]);
  if (MONO) {
    const scale = box[6] || 1;
    draw(
      sprite,
      left + ((box[2] - sizes[shape * 4] * scale) >> 1),
      top + ((box[3] - sizes[shape * 4 + 1] * scale) >> 1),
      zoom(scale),
    );
  } else if (LARGE && pose >= FIRST_CLASSIC_POSE) {
    // The original shows the piece where it lies in its 4x4 box.
    draw(
      sprite,
      left + (SPRITE_CORNERS[pose] % STRIDE) * CELL,
      top + ((SPRITE_CORNERS[pose] / STRIDE) | 0) * CELL,
    );
  } else
    draw(sprite, left + ((box[2] - sizes[shape * 4]) >> 1), top + ((box[3] - sizes[shape * 4 + 1]) >> 1));
}
