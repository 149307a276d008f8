// The score and the countdown. Times are milliseconds of play.

export const PAIR_POINTS = 10;
export const CHAIN_MS = 4000;
const LONGEST_CHAIN = 5;
const POINTS_PER_SECOND_LEFT = 5;
export const HINT_SECONDS = 10;

export type SavedScore = [deadline: number, score: number, chain: number, chainEnd: number];

let deadline: number;
export let score: number;
/** What the time that was left has added to the score. */
export let bonus: number;
/** What the last pair's points were multiplied by. */
let chain: number;
/** A pair that is linked before this time continues the chain. */
let chainEnd: number;

export function startScore(seconds: number): void {
  deadline = seconds * 1000;
  score = bonus = chain = chainEnd = 0;
}

export function loadScore(saved: SavedScore): void {
  [deadline, score, chain, chainEnd] = saved;
  bonus = 0;
}

export function saveScore(): SavedScore {
  return [deadline, score, chain, chainEnd];
}

/** The seconds are rounded up, so that 0 means that the time is over. */
export function secondsLeft(now: number): number {
  return deadline > now ? ((deadline - now + 999) / 1000) | 0 : 0;
}

/** Scores a pair, and returns the points that it earned. */
export function scorePair(now: number): number {
  chain = now < chainEnd ? Math.min(chain + 1, LONGEST_CHAIN) : 1;
  chainEnd = now + CHAIN_MS;
  score += chain * PAIR_POINTS;
  return chain * PAIR_POINTS;
}

export function scoreTimeLeft(clearedAt: number): void {
  bonus = secondsLeft(clearedAt) * POINTS_PER_SECOND_LEFT;
  score += bonus;
}

export function payForHint(): void {
  deadline -= HINT_SECONDS * 1000;
  chainEnd = 0;
}

export function takeBackPoints(points: number): void {
  score = Math.max(0, score - points);
  chainEnd = 0;
}
