// Draws everything around the well. A value is painted only when it has changed.
import { drawScene, label, openTiles, type DrawTiles } from "espruino-arcade/game";
import type { Layout } from "./places.const";
import { FIRST_PREVIEW, type Skin } from "./skins.const";

export let layout: Layout;
export let drawPreviewTiles: DrawTiles;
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
  if (box && value !== before) label(box, (shownValues[index] = value), before);
}

/**
 * Shows a piece in a preview. NOTHING_HELD in place of a pose picks the blank tile before FIRST_PREVIEW. @hot
 */
export function showPreview(index: number, pose: number): void {
  drawPreviewTiles([FIRST_PREVIEW + (pose >> 2)], layout.previewXs[index], layout.previewYs[index]);
}
