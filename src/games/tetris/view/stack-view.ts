// Draws the locked cells.
import { BLACK } from "../../../platform/device.const";
import { fill, openTiles, type TilePainter } from "../../../platform/screen";
import { clearedFrom, clearedRows } from "../rules/piece";
import { stackTop, well } from "../rules/well";
import { FLOOR_ROW, TOP_ROW } from "../rules/well.const";
import { ORIGIN_Y, WELL_WIDTH, WELL_X } from "./layout.const";
import { CELL } from "./shapes.const";
import type { Skin } from "./skins.const";

export let drawCells: TilePainter;

export function openStack(skin: Skin): void {
  drawCells = openTiles(skin.cells);
}

function drawRows(first: number, last: number): void {
  let y = Math.max(first, TOP_ROW);
  if (y < stackTop) {
    fill(WELL_X, y * CELL + ORIGIN_Y, WELL_WIDTH, (stackTop - y) * CELL, BLACK);
    y = stackTop;
  }
  for (; y <= last; y++) drawCells(well[y], WELL_X, y * CELL + ORIGIN_Y);
}

export function drawStack(): void {
  drawRows(TOP_ROW, FLOOR_ROW - 1);
}

/** Repaints the rows that the last clear moved. */
export function drawCollapse(): void {
  drawRows(clearedFrom, clearedRows[clearedRows.length - 1]);
}
