// Draws the locked cells.
import { BLACK, openTiles, quickFill, stamp, type DrawTiles, type Tiles } from "espruino-arcade/game";
import { clearedFrom, clearedRows } from "../rules/piece";
import { pileTop, well } from "../rules/well";
import { FLOOR_ROW, TOP_ROW } from "../rules/well.const";
import { cell, emptyRow, originY, wellX } from "./grid";
import { HAS_ONE_GRID } from "./grid.const";

export let drawCells: DrawTiles;

export function openPile(sheet: Tiles): void {
  drawCells = openTiles(sheet);
}

/** @hot */
function drawRows(first: number, last: number): void {
  let y = first > TOP_ROW ? first : TOP_ROW;
  if (!HAS_ONE_GRID && emptyRow) for (; y < pileTop; y++) stamp(emptyRow, wellX, y * cell + originY);
  else if (y < pileTop) {
    quickFill(wellX, y * cell + originY, 10 * cell, (pileTop - y) * cell, BLACK);
    y = pileTop;
  }
  for (; y <= last; y++) drawCells(well[y], wellX, y * cell + originY);
}

export function drawPile(): void {
  drawRows(TOP_ROW, FLOOR_ROW - 1);
}

/** Repaints the rows that the last clear moved. */
export function drawCollapse(): void {
  drawRows(clearedFrom, clearedRows[clearedRows.length - 1]);
}
