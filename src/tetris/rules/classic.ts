// The .NET Micro Framework Tetris.
import { random } from "../../platform/random";
import { clearFullRows, lock, place } from "./piece";
import { CLASSIC_POSES, FIRST_CLASSIC_POSE, STRIDE } from "./pieces.const";
import { addScore, queue, startRound, type SavedRound } from "./round";
import { stackTop } from "./well";
import { ENTRY, TOP_ROW } from "./well.const";

export const CLASSIC_TICK_MS = 1000;
export const FAST_TICK_MS = 30;

function anyPose(): number {
  return FIRST_CLASSIC_POSE + random(CLASSIC_POSES);
}

function enter(row: number): void {
  queue.push(anyPose());
  place(queue.shift() as number, ENTRY + row * STRIDE);
}

export function startClassic(saved?: SavedRound): void {
  startRound(0, saved);
  if (saved) return;
  queue.push(anyPose());
  enter(-2);
}

/** Returns whether the game goes on. The top row is looked at before full rows go. */
export function lockClassic(): boolean {
  lock(1);
  if (stackTop <= TOP_ROW) return false;
  const rows = clearFullRows();
  addScore([0, 100, 300, 500, 800][rows], rows);
  enter(-3);
  return true;
}
