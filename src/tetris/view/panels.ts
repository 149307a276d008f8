// Everything around the well. A value or preview is painted only when it has changed.
import { HAS_FRAME } from "../../platform/device.const";
import { BOX_X, BOX_Y, drawScene, label, needsPaint, openTiles, relabel } from "../../platform/screen";
import type { Area, Box, TilePainter } from "../../platform/screen";
import { CELL_OFFSETS, STRIDE } from "../rules/pieces.const";
import { EMPTY, FIRST_COLOUR } from "../rules/well.const";
import type { Layout } from "./layout.const";
import { BIG_CELL, FIRST_PREVIEW, NO_PREVIEW, type Skin } from "./skins.const";

let valueBoxes: Box[];
let previewAreas: Area[];
let drawPreviewTiles: TilePainter;
let shownValues: (string | number)[];
let shownPreviews: number[];

export function openPanels(layout: Layout, skin: Skin): void {
  valueBoxes = JSON.parse(layout.values);
  previewAreas = JSON.parse(layout.previews);
  drawPreviewTiles = openTiles(skin.previews);
}

/** Every value and preview must be shown again after this. */
export function drawPanels(scene: string): void {
  drawScene(scene);
  shownValues = [];
  shownPreviews = [];
}

/** A layout that has no place for this value leaves it out. @hot */
export function showValue(index: number, value: string | number): void {
  const before = shownValues[index];
  const box = valueBoxes[index];
  shownValues[index] = value;
  if (box && value !== before) (before === undefined ? label : relabel)(box, value, before);
}

/** A negative pose leaves the place empty. @hot */
export function showPreview(index: number, pose: number): void {
  const area = previewAreas[index];
  if (shownPreviews[index] !== pose && (HAS_FRAME || needsPaint(area)))
    drawPreviewTiles([pose < 0 ? NO_PREVIEW : FIRST_PREVIEW + (pose >> 2)], area[BOX_X], area[BOX_Y]);
  shownPreviews[index] = pose;
}

/** As in the original, the piece is shown where it lies in its box of four cells by four. */
export function showClassicPreview(pose: number): void {
  const [area] = previewAreas;
  const box = E.toUint8Array({ data: EMPTY, count: 4 * STRIDE });
  CELL_OFFSETS.subarray(pose * 4, pose * 4 + 4).forEach((offset) => (box[offset] = FIRST_COLOUR));
  for (let row = 0; row < 4; row++)
    drawPreviewTiles(box.subarray(row * STRIDE, row * STRIDE + 4), area[BOX_X], area[BOX_Y] + row * BIG_CELL);
}
