import { demand } from "../../platform/checks";
import { STRIDE } from "./pieces.const";
import { CELL_COUNT, FLOOR_ROW, OPEN_ROW, WALL } from "./well.const";

export const cells = new Uint8Array(CELL_COUNT);
/** The jagged well: `well[y][x]` is a view of the same cells, between the walls. */
export const well: Uint8Array[] = [];
for (let at = 1; at < FLOOR_ROW * STRIDE; at += STRIDE) well.push(new Uint8Array(cells.buffer, at, 10));

/** The highest row that holds a cell. */
export let stackTop: number;

/** Rows above `firstOpenRow` are wall. `digits` fill the bottom rows, as `saveWell` gave them. */
export function resetWell(firstOpenRow: number, digits: string): void {
  stackTop = FLOOR_ROW - digits.length / 10;
  demand(digits.length % 10 === 0 && stackTop >= firstOpenRow);
  cells.set(
    E.toUint8Array([
      { data: WALL, count: firstOpenRow * STRIDE },
      { data: OPEN_ROW, count: FLOOR_ROW - firstOpenRow },
      { data: WALL, count: STRIDE },
    ]),
  );
  well.slice(stackTop).forEach((row, index) => row.set(E.toUint8Array(digits.substr(index * 10, 10))));
}

/** A digit for each cell, from the top of the stack down. */
export function saveWell(): string {
  return E.toString(well.slice(stackTop));
}

export function raiseStack(y: number): void {
  stackTop = y;
}

export function removeRow(y: number): void {
  const top = stackTop++ * STRIDE;
  // Through a copy, because `set` is several times slower when its source overlaps.
  cells.set(E.toUint8Array(y * STRIDE > top ? [OPEN_ROW, cells.subarray(top, y * STRIDE)] : OPEN_ROW), top);
}
