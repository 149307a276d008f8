// Draws the locked cells. A row is one string of images, and so one call. (`blit` and `scroll` would be
// quicker, but some versions of Espruino get a downward copy wrong.)
import { clearedFrom, clearedRows, lockBottom, lockTop } from "../rules/piece";
import { stackTop, well } from "../rules/well";
import { FLOOR_ROW, TOP_ROW } from "../rules/well.const";
import { ORIGIN_X, ORIGIN_Y } from "./layout.const";
import { pane } from "./pane";
import { tiles } from "./skin";
import { CELL } from "./sprites.const";

/** A row's string takes longer to make than to draw, so it is kept until a piece locks in that row. */
let rowStrings: string[];

function makeRowString(y: number): string {
  if (y < stackTop) return tiles[0].repeat(10);
  return (rowStrings[y] = [].map.call(well[y], (cell: number) => tiles[cell]).join(""));
}

/** Draws the visible rows of this stretch, each as `tilesOf` gives it or else as the well has it. */
export function drawRows(from: number, to: number, tilesOf?: (y: number) => string, column?: number): void {
  // Images in text are centred on the font's height.
  const write = pane.setFontCustom("", 0, 1, CELL).setFontAlign(-1, -1).drawString.bind(pane);
  const x = ORIGIN_X + CELL + (column || 0) * CELL;
  for (let y = Math.max(from, TOP_ROW); y <= to; y++) {
    write(tilesOf ? tilesOf(y) : rowStrings[y] || makeRowString(y), x, y * CELL + ORIGIN_Y);
  }
}

export function drawStack(): void {
  rowStrings = Array(FLOOR_ROW).fill("");
  drawRows(TOP_ROW, FLOOR_ROW - 1);
}

function dropRowString(y: number): void {
  rowStrings.splice(y, 1);
  rowStrings.unshift("");
}

/** After each lock. Repaints the rows that a clear has moved. */
export function updateStack(): void {
  rowStrings.fill("", lockTop, lockBottom + 1);
  if (clearedRows.length) drawCollapse();
}

function drawCollapse(): void {
  clearedRows.forEach(dropRowString);
  drawRows(clearedFrom, clearedRows[clearedRows.length - 1]);
}
