// Draws the locked cells.
import { BLACK, openTiles, fill, type DrawTiles, type Tiles } from "espruino-arcade/game";
import { clearedFrom, clearedRows } from "../rules/piece";
import { pileTop, well } from "../rules/well";
import { FLOOR_ROW, TOP_ROW } from "../rules/well.const";
import { ORIGIN_Y, WELL_WIDTH, WELL_X } from "./places.const";
import { CELL } from "./shapes.const";

export let drawCells: DrawTiles;

export function openPile(sheet: Tiles): void {
  drawCells = openTiles(sheet);
}

function drawRows(first: number, last: number): void {
  let y = Math.max(first, TOP_ROW);
  if (y < pileTop) {
    fill(WELL_X, y * CELL + ORIGIN_Y, WELL_WIDTH, (pileTop - y) * CELL, BLACK);
    y = pileTop;
  }
  for (; y <= last; y++) drawCells(well[y], WELL_X, y * CELL + ORIGIN_Y);
}

export function drawPile(): void {
  drawRows(TOP_ROW, FLOOR_ROW - 1);
}

/** Repaints the rows that the last clear moved. */
export function drawCollapse(): void {
  drawRows(clearedFrom, clearedRows[clearedRows.length - 1]);
}
