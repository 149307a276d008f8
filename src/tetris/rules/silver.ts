// The Silverlight Tetris.
import { random } from "../../platform/random";
import { clearFullRows, enterAtTop, lock } from "./piece";
import { addScore, queue, startRound, type SavedRound } from "./round";
import { TOP_ROW } from "./well.const";

export const SILVER_TICK_MS = 300;

/** @hot */
function enter(): boolean {
  queue.push(random(7) * 4);
  return enterAtTop(queue.shift() as number, 0);
}

export function startSilver(saved?: SavedRound): void {
  // The ceiling is right above the well, so no turn can leave it.
  startRound(TOP_ROW, saved);
  if (saved) return;
  queue.push(random(7) * 4);
  enter();
}

/** Returns whether the game goes on. @hot */
export function lockSilver(): boolean {
  lock(1);
  const rows = clearFullRows();
  if (rows) addScore(rows, rows);
  return enter();
}
