// Draws everything around the well. A value is painted only when it has changed.
import { drawScene, quickLabel, openTiles, relabel, type TilePainter } from "espruino-arcade/game";
import { CELL_OFFSETS, STRIDE } from "../rules/pieces.const";
import { EMPTY, FIRST_COLOUR } from "../rules/well.const";
import type { Layout } from "./places.const";
import { BIG_CELL, FIRST_PREVIEW, type Skin } from "./skins.const";

let layout: Layout;
let drawPreviewTiles: TilePainter;
let shownValues: (string | number)[];

export function openPanels(chosen: Layout, skin: Skin): void {
  layout = chosen;
  drawPreviewTiles = openTiles(skin.previews);
}

/**
 * Draws the fixed parts, which blanks every value and preview. The caption `timeFor`, if there is one, reads
 * "Time" instead.
 */
export function drawPanels(timeFor?: string): void {
  drawScene(timeFor ? layout.scene.replace(timeFor, "Time") : layout.scene);
  shownValues = [];
}

/** A layout that has no place for this value leaves it out. @hot */
export function showValue(index: number, value: string | number): void {
  const before = shownValues[index];
  const box = layout.values[index];
  if (box && value !== before)
    (before === undefined ? quickLabel : relabel)(box, (shownValues[index] = value), before);
}

/**
 * Shows a piece in a preview. NOTHING_HELD in place of a pose picks the blank tile before FIRST_PREVIEW. @hot
 */
export function showPreview(index: number, pose: number): void {
  drawPreviewTiles([FIRST_PREVIEW + (pose >> 2)], layout.previewXs[index], layout.previewYs[index]);
}

/** As in the original, the piece is shown where it lies in its box of four cells by four. */
export function showClassicPreview(pose: number): void {
  const box = E.toUint8Array({ data: EMPTY, count: 4 * STRIDE });
  for (let cell = 0; cell < 4; cell++) box[CELL_OFFSETS[pose * 4 + cell]] = FIRST_COLOUR;
  for (let row = 0; row < 4; row++)
    drawPreviewTiles(
      box.subarray(row * STRIDE, row * STRIDE + 4),
      layout.previewXs[0],
      layout.previewYs[0] + row * BIG_CELL,
    );
}
