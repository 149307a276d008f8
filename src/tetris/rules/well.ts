// A cell is 0, a piece's colour from 1 to 7, or wall.
import { STRIDE } from "./pieces.const";
import { CELL_COUNT, FLOOR_ROW, WALL } from "./well.const";

export const cells = new Uint8Array(CELL_COUNT);
/** The jagged well: `well[y][x]` is a view of the same cells, between the walls. */
export const well: Uint8Array[] = [];
for (let y = 0; y < FLOOR_ROW; y++) well.push(new Uint8Array(cells.buffer, y * STRIDE + 1, 10));

/** For each column, a bit for each filled row, so that a drop is measured without a loop. */
const columns = new Uint32Array(STRIDE);

/** The highest row that may hold a cell. */
export let stackTop: number;

/** Rows above `firstOpenRow` are wall. */
export function emptyWell(firstOpenRow: number): void {
  cells.fill(WALL);
  for (let y = firstOpenRow; y < FLOOR_ROW; y++) well[y].fill(0);
  columns.fill(1 << FLOOR_ROW);
  stackTop = FLOOR_ROW;
}

/** @hot */
export function fillCell(at: number, colour: number): void {
  const y = (at / STRIDE) | 0;
  cells[at] = colour;
  columns[at % STRIDE] |= 1 << y;
  if (y < stackTop) stackTop = y;
}

/** Bit n is set if the cell n rows below this one is filled. @hot */
export function filledBelow(at: number): number {
  return columns[at % STRIDE] >> (at / STRIDE);
}

export function removeRow(y: number): void {
  const above = (1 << y) - 1;
  const below = -2 << y;
  // Through a copy: Espruino's `set` is much slower when its source overlaps.
  if (y > stackTop)
    cells.set(new Uint8Array(cells.subarray(stackTop * STRIDE, y * STRIDE)), (stackTop + 1) * STRIDE);
  well[stackTop++].fill(0);
  columns.set(columns.map((column) => ((column & above) << 1) | (column & below)));
}

/** A digit for each cell, from the top of the stack down. */
export function saveWell(): string {
  return well
    .slice(stackTop)
    .map((row) => row.join(""))
    .join("");
}

export function loadWell(digits: string): void {
  const top = FLOOR_ROW - digits.length / 10;
  for (let index = 0; index < digits.length; index++) {
    if (+digits[index]) fillCell((top + ((index / 10) | 0)) * STRIDE + 1 + (index % 10), +digits[index]);
  }
}
