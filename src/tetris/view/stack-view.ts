// Draws the locked cells. A row is one string of images, and so one call. (`blit` and `scroll` would be
// quicker, but some versions of Espruino get a downward copy wrong.)
import { SHORT_OF_RAM } from "../../platform/device.const";
import { clearedFrom, clearedRows, lockBottom, lockTop } from "../rules/piece";
import { stackTop, well } from "../rules/well";
import { FLOOR_ROW, TOP_ROW } from "../rules/well.const";
import { ORIGIN_X, ORIGIN_Y } from "./layout.const";
import { pane } from "./pane";
import { tiles } from "./skin";
import { CELL } from "./sprites.const";

/** A row's string takes longer to make than to draw, so where there is room it is kept until a piece locks in that row. */
let rowStrings: string[];
let emptyRow: string;

/** The rows in which pieces have locked since the strings were last brought up to date. */
let staleTop: number;
let staleBottom: number;

/** Unrolled: `map` takes twice as long. */
function makeRowString(y: number): string {
  const row = well[y];
  const tile = tiles;
  if (!SHORT_OF_RAM && y < stackTop) return emptyRow;
  // prettier-ignore
  return E.toString(
    tile[row[0]], tile[row[1]], tile[row[2]], tile[row[3]], tile[row[4]],
    tile[row[5]], tile[row[6]], tile[row[7]], tile[row[8]], tile[row[9]],
  );
}

function keepRowString(y: number): string {
  const made = makeRowString(y);
  return (rowStrings[y] = made);
}

function forgetRows(top: number, bottom: number): void {
  rowStrings.fill("", top, bottom + 1);
  staleTop = FLOOR_ROW;
  staleBottom = 0;
}

/** Draws the visible rows of this stretch, each as `tilesOf` gives it or else as the well has it. */
export function drawRows(from: number, to: number, tilesOf?: (y: number) => string, column?: number): void {
  // Images in text are centred on the font's height.
  const write = pane.setFontCustom("", 0, 1, CELL).setFontAlign(-1, -1).drawString.bind(pane);
  const x = ORIGIN_X + CELL + (column || 0) * CELL;
  for (let y = Math.max(from, TOP_ROW); y <= to; y++) {
    write(
      tilesOf ? tilesOf(y) : SHORT_OF_RAM ? makeRowString(y) : rowStrings[y] || keepRowString(y),
      x,
      y * CELL + ORIGIN_Y,
    );
  }
}

export function drawStack(): void {
  if (!SHORT_OF_RAM) {
    emptyRow = tiles[0].repeat(10);
    rowStrings = Array(FLOOR_ROW);
    forgetRows(0, FLOOR_ROW - 1);
  }
  drawRows(TOP_ROW, FLOOR_ROW - 1);
}

function dropRowString(y: number): void {
  rowStrings.splice(y, 1);
  rowStrings.unshift("");
}

/** After each lock. Repaints the rows that a clear has moved. @hot */
export function updateStack(): void {
  if (!SHORT_OF_RAM && lockTop < staleTop) staleTop = lockTop;
  if (!SHORT_OF_RAM && lockBottom > staleBottom) staleBottom = lockBottom;
  if (clearedRows.length) drawCollapse();
}

function drawCollapse(): void {
  if (!SHORT_OF_RAM) {
    forgetRows(staleTop, staleBottom);
    clearedRows.forEach(dropRowString);
  }
  drawRows(clearedFrom, clearedRows[clearedRows.length - 1]);
}
