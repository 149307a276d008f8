import { bytesOf, demand, textOf } from "espruino-arcade/game";
import { STRIDE } from "./pieces.const";
import { CELL_COUNT, FLOOR_ROW, OPEN_ROW, WALL } from "./well.const";

export const cells = new Uint8Array(CELL_COUNT);
/** The jagged well: `well[y][x]` is a view of the same cells, between the walls. */
export const well = makeRows(cells.subarray.bind(cells));

function makeRows(view: (start: number, end: number) => Uint8Array): Uint8Array[] {
  return Array(FLOOR_ROW)
    .fill(0)
    .map((_, y) => view((y *= STRIDE) + 1, y + 11));
}

/** The highest row that holds a cell. */
export let pileTop: number;

/** Rows above `firstOpenRow` are wall. `digits` fill the bottom rows, as `saveWell` gave them. */
export function resetWell(firstOpenRow: number, digits: string): void {
  pileTop = FLOOR_ROW - digits.length / 10;
  demand(digits.length % 10 === 0 && pileTop >= firstOpenRow);
  cells.set(
    bytesOf([
      { data: WALL, count: firstOpenRow * STRIDE },
      { data: OPEN_ROW, count: FLOOR_ROW - firstOpenRow },
      { data: WALL, count: STRIDE },
    ]),
  );
  for (let y = pileTop; y < FLOOR_ROW; y++) well[y].set(bytesOf(digits.substr((y - pileTop) * 10, 10)));
}

/** A digit for each cell, from the top of the pile down. */
export function saveWell(): string {
  return textOf(well.slice(pileTop));
}

export function raisePile(y: number): void {
  pileTop = y;
}

export function removeRow(y: number): void {
  const top = pileTop++ * STRIDE;
  // The rows above move down by way of a copy, because `set` is several times slower when its source
  // overlaps.
  cells.set(bytesOf(y * STRIDE > top ? [OPEN_ROW, cells.subarray(top, y * STRIDE)] : OPEN_ROW), top);
}
