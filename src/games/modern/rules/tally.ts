// What Modern counts for the figures at the end of a game.
import { streak } from "./modern-score";

// Places in the tally, which is saved as it is.
export const PIECES = 0;
export const TETRISES = 1;
export const T_SPINS = 2;
export const LONGEST_COMBO = 3;

export let tally: number[];

/** `saved` may be empty, as it is in a game that was saved without a tally. */
export function startTally(saved: number[]): void {
  tally = [PIECES, TETRISES, T_SPINS, LONGEST_COMBO].map((place) => saved[place] || 0);
}

/** Call this once the lock has been scored. */
export function countLock(rows: number, spin: number): void {
  tally[PIECES]++;
  if (rows === 4) tally[TETRISES]++;
  if (spin) tally[T_SPINS]++;
  // The first clear of a combo counts 0.
  if (rows) tally[LONGEST_COMBO] = Math.max(tally[LONGEST_COMBO], streak - 1);
}
