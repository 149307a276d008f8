// Draws the locked cells.
import { BLACK, openTiles, fill, type DrawTiles, type Tiles } from "espruino-arcade/game";
import { clearedFrom, clearedRows } from "../rules/piece";
import { pileTop, well } from "../rules/well";
import { FLOOR_ROW, TOP_ROW } from "../rules/well.const";
import { blank, cell, originY, wellX } from "./grid";
import { BLANK_LOOK, HAS_ONE_GRID } from "./grid.const";

export let drawCells: DrawTiles;

export function openPile(sheet: Tiles): void {
  drawCells = openTiles(sheet);
}

function drawRows(first: number, last: number): void {
  let y = Math.max(first, TOP_ROW);
  // Where empty cells are plain black, one fill does for all the empty rows.
  if (y < pileTop && (HAS_ONE_GRID || blank === BLANK_LOOK)) {
    fill(wellX, y * cell + originY, 10 * cell, (pileTop - y) * cell, BLACK);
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
