// Draws everything around the well. A value is painted only when it has changed.
import { drawScene, label, openTiles, type DrawTiles, type Tiles } from "espruino-arcade/game";
import type { Layout } from "./places.const";

let layout: Layout;
export let drawPreviewTiles: DrawTiles;
let shownValues: (string | number)[];

export function openPanels(chosen: Layout, previews: Tiles): void {
  drawPreviewTiles = openTiles(previews);
  layout = chosen;
}

/** Draws the fixed parts, which blanks every value and preview. */
export function drawPanels(): void {
  drawScene(layout.scene);
  shownValues = Array<string>(layout.values.length).fill("");
}

/** A layout that has no place for this value leaves it out. @hot */
export function showValue(index: number, value: string | number): void {
  const before = shownValues[index];
  const box = layout.values[index];
  if (box && value !== before) label(box, (shownValues[index] = value), before);
}
