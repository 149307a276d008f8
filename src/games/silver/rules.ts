// The rules of the Silverlight Tetris.
import { random, type Saved } from "espruino-arcade/game";
import { addScore, clearFullRows, enterAtTop, lock, queue, restoreRound, startRound } from "../shared/tetris";
import { FIRST_COLOUR, TOP_ROW } from "../shared/tetris/rules/well.const";

export const SILVER_TICK_MS = 300;

/** @hot */
function enter(): boolean {
  queue.push(random(7) * 4);
  return enterAtTop(queue.shift() as number, 0);
}

/** The ceiling is right above the well, so no turn can leave it. */
export function startSilver(savedRound?: Saved): void {
  if (savedRound) restoreRound(savedRound, TOP_ROW, /[^01]/, false);
  else {
    startRound(TOP_ROW);
    queue.push(random(7) * 4);
    enter();
  }
}

/** Returns whether the game goes on. @hot */
export function lockSilver(): boolean {
  lock(FIRST_COLOUR);
  const rows = clearFullRows();
  if (rows) addScore(rows, rows);
  return enter();
}
