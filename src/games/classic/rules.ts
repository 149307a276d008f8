// The rules of the .NET Micro Framework Tetris.
import { random, type Saved } from "espruino-arcade/game";
import {
  addScore,
  clearFullRows,
  lock,
  pileTop,
  place,
  queue,
  restoreRound,
  startRound,
} from "../shared/tetris";
import { CLASSIC_POSES, FIRST_CLASSIC_POSE, STRIDE } from "../shared/tetris/rules/pieces.const";
import { ENTRY, FIRST_COLOUR, TOP_ROW } from "../shared/tetris/rules/well.const";

export const CLASSIC_TICK_MS = 1000;
export const FAST_TICK_MS = 30;

function anyPose(): number {
  return FIRST_CLASSIC_POSE + random(CLASSIC_POSES);
}

function enter(row: number): void {
  queue.push(anyPose());
  place(queue.shift() as number, ENTRY + row * STRIDE);
}

/** Starts a new game or restores a saved one. Returns whether the piece is falling fast. */
export function startClassic(savedRound?: Saved): boolean {
  if (savedRound) return !!restoreRound(savedRound, 0, /[^01]/, true);
  startRound(0);
  queue.push(anyPose());
  enter(-2);
  return false;
}

/**
 * Locks the piece, and returns whether the game goes on. As in the original, the top row is checked before
 * any full rows are cleared.
 */
export function lockClassic(): boolean {
  lock(FIRST_COLOUR);
  if (pileTop <= TOP_ROW) return false;
  const rows = clearFullRows();
  addScore([0, 100, 300, 500, 800][rows], rows);
  enter(-3);
  return true;
}
