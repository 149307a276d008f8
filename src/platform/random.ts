let state = 1;

export function seedRandom(seed: number): void {
  state = seed | 0 || 1;
  // Seeds that differ in only one bit need a few rounds before their numbers differ widely.
  for (let round = 0; round < 4; round++) random(1);
}

/**
 * Returns a whole number from 0 to `count` - 1. The same deal gives the same numbers. It uses xorshift, because shifts are exact on Espruino and
 * large products are not. @hot
 */
export function random(count: number): number {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return (state >>> 1) % count;
}

export const HIGHEST_DEAL = 99999;
/** The number of the deal that is being played, or 0 if the game has none. */
export let dealNumber = 0;

export const randomState = (): number => state;

/** Starts a deal, or goes on with one from the `randomState` that was saved. */
export function setDeal(deal: number, savedState?: number): void {
  dealNumber = deal;
  if (savedState) state = savedState;
  else if (deal) seedStep(0);
}

/**
 * Makes what follows depend only on the deal and on `step`, which is below 256. A game without a deal goes on
 * as it was. Deal numbers are a promise, so neither this nor `random` may ever change.
 */
export function seedStep(step: number): void {
  // Neighbouring deals should have nothing in common, so the number is spread over all the bits first.
  if (dealNumber) seedRandom((dealNumber * 256 + step) * 40503);
}
