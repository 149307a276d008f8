// The falling piece.
import { CELL_OFFSETS, PIECE_I, PIECE_O, STRIDE } from "./pieces.const";
import { cells, fillCell, filledBelow, removeRow, stackTop, well } from "./well";
import { ENTRY } from "./well.const";

export let pose: number;
/** The cell at the top left corner of its box. */
export let position: number;
let first: number;
let second: number;
let third: number;
let fourth: number;

/** Unrolled: on Espruino a four-step loop costs more than the four reads. */
export function collides(at: number): number {
  return cells[at + first] | cells[at + second] | cells[at + third] | cells[at + fourth];
}

/** Puts the piece there whether or not it fits. */
export function place(newPose: number, at: number): void {
  let index = (pose = newPose) * 4;
  position = at;
  first = CELL_OFFSETS[index++];
  second = CELL_OFFSETS[index++];
  third = CELL_OFFSETS[index++];
  fourth = CELL_OFFSETS[index];
}

/** Centred, with its highest cells `rowsAbove` the top row. Returns whether it fits. */
export function enterAtTop(newPose: number, rowsAbove: number): boolean {
  const piece = newPose >> 2;
  place(newPose, ENTRY - rowsAbove * STRIDE + (piece === PIECE_O ? 1 : piece === PIECE_I ? -STRIDE : 0));
  return !collides(position);
}

/** By 1 or -1 sideways, or by STRIDE for each row down. Returns whether it moved. */
export function move(by: number): boolean {
  if (collides(position + by)) return false;
  position += by;
  return true;
}

/** Turns in the same box, or returns false. */
export function turnInto(newPose: number): boolean {
  const before = pose;
  place(newPose, position);
  if (!collides(position)) return true;
  place(before, position);
  return false;
}

export function dropDistance(): number {
  const filled =
    filledBelow(position + first) |
    filledBelow(position + second) |
    filledBelow(position + third) |
    filledBelow(position + fourth);
  // The lowest set bit is the nearest obstacle.
  return (filled & -filled).toString(2).length - 2;
}

export function bottomRow(): number {
  return ((position + fourth) / STRIDE) | 0;
}

export function lock(colour: number): void {
  fillCell(position + first, colour);
  fillCell(position + second, colour);
  fillCell(position + third, colour);
  fillCell(position + fourth, colour);
}

/** The rows that the last lock filled, from the top down, and where the stack's top was before they went. */
export let clearedRows: number[] = [];
export let clearedFrom: number;

/** Only rows that the piece just locked in can be full. Returns how many went. */
export function clearFullRows(): number {
  clearedRows = [];
  clearedFrom = stackTop;
  for (let y = ((position + first) / STRIDE) | 0, last = bottomRow(); y <= last; y++) {
    if (well[y].indexOf(0) < 0) {
      clearedRows.push(y);
      removeRow(y);
    }
  }
  return clearedRows.length;
}
