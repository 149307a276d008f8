// A cell is 0, a piece's colour from 1 to 7, or wall.
import { STRIDE } from "./pieces.const";
import { CELL_COUNT, FLOOR_ROW, WALL } from "./well.const";

export const cells = new Uint8Array(CELL_COUNT);
/** The jagged well: `well[y][x]` is a view of the same cells, between the walls. */
export const well: Uint8Array[] = [];
for (let y = 0; y < FLOOR_ROW; y++) well.push(new Uint8Array(cells.buffer, y * STRIDE + 1, 10));

/** The highest row that holds a cell. */
export let stackTop: number;

/** Rows above `firstOpenRow` are wall. `digits` fill the bottom rows, as `saveWell` gave them. */
export function resetWell(firstOpenRow: number, digits: string): void {
  stackTop = FLOOR_ROW - digits.length / 10;
  cells.fill(WALL);
  for (let y = firstOpenRow; y < FLOOR_ROW; y++) {
    if (y < stackTop) well[y].fill(0);
    else
      well[y].set(
        digits
          .substr((y - stackTop) * 10, 10)
          .split("")
          .map((digit) => +digit),
      );
  }
}

/** A digit for each cell, from the top of the stack down. */
export function saveWell(): string {
  return well
    .slice(stackTop)
    .map((row) => row.join(""))
    .join("");
}

export function raiseStack(y: number): void {
  stackTop = y;
}

export function removeRow(y: number): void {
  const top = stackTop * STRIDE;
  // Through a copy, because `set` is several times slower when its source overlaps.
  if (y > stackTop) cells.set(E.toUint8Array(E.toString(cells.subarray(top, y * STRIDE))), top + STRIDE);
  well[stackTop++].fill(0);
}
