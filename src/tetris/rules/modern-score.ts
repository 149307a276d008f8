import { addScore, lines } from "./round";
import { stackTop } from "./well";
import { FLOOR_ROW } from "./well.const";

let startLevel: number;
/** How many locks in a row have cleared something. */
export let streak: number;
/** How many clears in a row were four rows or a T-spin. */
export let hardStreak: number;

export function startScoring(firstLevel: number, savedStreak: number, savedHardStreak: number): void {
  startLevel = firstLevel;
  streak = savedStreak;
  hardStreak = savedHardStreak;
}

export function level(): number {
  return Math.max(startLevel, 1 + ((lines / 10) | 0));
}

export function msPerRow(): number {
  const steps = Math.min(level(), 15) - 1;
  return 1000 * Math.pow(0.8 - 0.007 * steps, steps);
}

/** In hundreds: for a plain clear, a mini T-spin and a T-spin, by the rows cleared. */
function hundredsFor(rows: number, spin: number): number {
  return [
    [0, 1, 3, 5, 8],
    [1, 2, 4, 4],
    [4, 8, 12, 16],
  ][spin][rows];
}

function pointsForClear(rows: number, spin: number): number {
  const plain = hundredsFor(rows, spin) * 100;
  const emptyWellBonus = stackTop === FLOOR_ROW ? [0, 8, 12, 18, 20][rows] * 100 : 0;
  hardStreak = spin || rows === 4 ? hardStreak + 1 : 0;
  return plain + (hardStreak > 1 ? plain >> 1 : 0) + emptyWellBonus + 50 * streak;
}

/** @hot */
export function scoreLock(rows: number, spin: number): void {
  if (rows || spin)
    addScore((rows ? pointsForClear(rows, spin) : hundredsFor(0, spin) * 100) * level(), rows);
  streak = rows && streak + 1;
}
