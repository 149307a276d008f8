// The falling piece.
import { CELL_OFFSETS, CLOCKWISE, PIECE_I, PIECE_O, STRIDE } from "./pieces.const";
import { cells, raisePile, removeRow, pileTop, well } from "./well";
import { EMPTY, ENTRY, FIRST_COLUMN, LAST_COLUMN, TOP_ROW } from "./well.const";

export let pose: number;
/** The cell of the well at the top left corner of the piece's box. */
export let position: number;
// The piece's four cells from top to bottom, as offsets from `position`.
let first: number;
let second: number;
let third: number;
let fourth: number;

/** Puts the piece there whether or not it fits. @hot */
export function place(newPose: number, at: number): void {
  let index = (pose = newPose) * 4;
  position = at;
  first = CELL_OFFSETS[index++];
  second = CELL_OFFSETS[index++];
  third = CELL_OFFSETS[index++];
  fourth = CELL_OFFSETS[index];
}

/**
 * Puts a piece in the middle, with its highest cells `rowsAbove` the top row. Returns whether it fits. @hot
 */
export function enterAtTop(newPose: number, rowsAbove: number): boolean {
  const piece = newPose >> 2;
  place(newPose, ENTRY - rowsAbove * STRIDE + (piece === PIECE_O ? 1 : piece === PIECE_I ? -STRIDE : 0));
  return pileTop > TOP_ROW + 1 || move(0);
}

/**
 * Moves the piece by 1 or -1 sideways, or by STRIDE for each row down. Returns whether it moved, so moving by
 * 0 asks whether it fits. The four cells are read without a loop, which would cost more than the reads. @hot
 */
export function move(by: number): boolean {
  const at = position + by;
  if ((cells[at + first] | cells[at + second] | cells[at + third] | cells[at + fourth]) > EMPTY) return false;
  position = at;
  return true;
}

/** Lowers the piece without checking, through rows that are known to be free. @hot */
export function descend(rows: number): void {
  position += rows * STRIDE;
}

/**
 * Lowers the piece a row, and returns whether it moved. Above the pile there is nothing to hit, or to check.
 * @hot
 */
export function fallOne(): boolean {
  if (position + fourth >= (pileTop - 1) * STRIDE) return move(STRIDE);
  position += STRIDE;
  return true;
}

/** Turns in the same box, or returns false. @hot */
export function turn(): boolean {
  const before = pose;
  place(CLOCKWISE[pose], position);
  if (move(0)) return true;
  place(before, position);
  return false;
}

/** @hot */
export function bottomRow(): number {
  return ((position + fourth) / STRIDE) | 0;
}

/**
 * How many rows the piece can fall. The rows above the pile are known to be free, so they are skipped. @hot
 */
export function dropDistance(): number {
  const freeRows = (pileTop - (position + fourth + 1) / STRIDE) | 0;
  let at = freeRows > 0 ? position + freeRows * STRIDE : position;
  do at += STRIDE;
  while ((cells[at + first] | cells[at + second] | cells[at + third] | cells[at + fourth]) === EMPTY);
  return (at - position) / STRIDE - 1;
}

/** The first and last row that the last lock touched. */
let lockTop: number;
let lockBottom: number;
/** The rows that the last lock made full, from the top down. */
export let clearedRows: number[];
/** The top row of the pile before those rows were cleared. */
export let clearedFrom: number;

/** @hot */
export function lock(colour: number): void {
  const at = position;
  cells[at + first] = cells[at + second] = cells[at + third] = cells[at + fourth] = colour;
  lockBottom = ((at + fourth) / STRIDE) | 0;
  lockTop = ((at + first) / STRIDE) | 0;
  if (lockTop < pileTop) raisePile(lockTop);
}

/**
 * Clears the full rows, and returns how many there were. Only rows that the last lock touched can be full.
 * @hot
 */
export function clearFullRows(): number {
  clearedRows = [];
  clearedFrom = pileTop;
  for (let y = lockTop; y <= lockBottom; y++) {
    // Most rows that are not full have a gap at one end, and looking there is far quicker than searching the
    // row.
    const row = well[y];
    if (row[LAST_COLUMN] > EMPTY && row[FIRST_COLUMN] > EMPTY && row.indexOf(EMPTY) < 0) {
      clearedRows.push(y);
      removeRow(y);
    }
  }
  return clearedRows.length;
}
