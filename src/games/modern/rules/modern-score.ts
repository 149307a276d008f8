import { bytesOf } from "espruino-arcade/game";
import { addScore, lines, pileTop } from "../../shared/tetris";
import { FLOOR_ROW } from "../../shared/tetris/rules/well.const";

export let startLevel: number;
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

/**
 * Points in hundreds, for 0 to 4 rows. The four groups of five are for a plain clear, a mini T-spin, a
 * T-spin, and the bonus for an empty well.
 */
const HUNDREDS = bytesOf([0, 1, 3, 5, 8, 1, 2, 4, 4, 0, 4, 8, 12, 16, 0, 0, 8, 12, 18, 20]);
const EMPTY_WELL_BONUS = 15;

/** Scores a lock that cleared rows or was a spin. */
export function scoreLock(rows: number, spin: number): void {
  let points = HUNDREDS[spin * 5 + rows] * 100;
  if (rows) {
    hardStreak = spin || rows === 4 ? hardStreak + 1 : 0;
    if (hardStreak > 1) points += points >> 1;
    if (pileTop === FLOOR_ROW) points += HUNDREDS[EMPTY_WELL_BONUS + rows] * 100;
    points += 50 * streak++;
  }
  addScore(points * level(), rows);
}

export function endStreak(): void {
  streak = 0;
}
