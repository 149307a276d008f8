// The falling piece.
import { CELL_OFFSETS, CLOCKWISE, PIECE_I, PIECE_O, STRIDE } from "./pieces.const";
import { cells, raiseStack, removeRow, stackTop, well } from "./well";
import { EMPTY, ENTRY, TOP_ROW } from "./well.const";

export let pose: number;
/** The cell at the top left corner of its box. */
export let position: number;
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

/** Centred, with its highest cells `rowsAbove` the top row. Returns whether it fits. @hot */
export function enterAtTop(newPose: number, rowsAbove: number): boolean {
  const piece = newPose >> 2;
  place(newPose, ENTRY - rowsAbove * STRIDE + (piece === PIECE_O ? 1 : piece === PIECE_I ? -STRIDE : 0));
  return stackTop > TOP_ROW + 1 || move(0);
}

/**
 * By 1 or -1 sideways, by STRIDE for each row down, or by 0 to ask whether it fits. Returns whether it moved.
 * Unrolled: on Espruino a four-step loop costs more than the four reads. @hot
 */
export function move(by: number): boolean {
  const at = position + by;
  if ((cells[at + first] | cells[at + second] | cells[at + third] | cells[at + fourth]) > EMPTY) return false;
  position = at;
  return true;
}

/** For rows that are known to be free. @hot */
export function descend(rows: number): void {
  position += rows * STRIDE;
}

/** Above the stack there is nothing to hit. @hot */
export function fallOne(): boolean {
  if (position + fourth >= (stackTop - 1) * STRIDE) return move(STRIDE);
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

/** The rows above the stack are known to be free, so only those below its top are tried. @hot */
export function dropDistance(): number {
  const freeRows = (stackTop - (position + fourth + 1) / STRIDE) | 0;
  let at = freeRows > 0 ? position + freeRows * STRIDE : position;
  do at += STRIDE;
  while ((cells[at + first] | cells[at + second] | cells[at + third] | cells[at + fourth]) === EMPTY);
  return (at - position) / STRIDE - 1;
}

/** The first and last row that the last lock touched. */
let lockTop: number;
let lockBottom: number;
/** The rows that it filled, from the top down, and the stack's top before they went. */
export let clearedRows: number[];
export let clearedFrom: number;

/** @hot */
export function lock(colour: number): void {
  const at = position;
  cells[at + first] = cells[at + second] = cells[at + third] = cells[at + fourth] = colour;
  lockBottom = ((at + fourth) / STRIDE) | 0;
  lockTop = ((at + first) / STRIDE) | 0;
  if (lockTop < stackTop) raiseStack(lockTop);
}

/** Only rows that the piece just locked in can be full. Returns how many went. @hot */
export function clearFullRows(): number {
  clearedRows = [];
  clearedFrom = stackTop;
  for (let y = lockTop; y <= lockBottom; y++) {
    // Most rows fail at an end, which is far cheaper to look at than to search.
    const row = well[y];
    if (row[9] > EMPTY && row[0] > EMPTY && row.indexOf(EMPTY) < 0) clearedRows.push(y);
  }
  clearedRows.forEach(removeRow);
  return clearedRows.length;
}
