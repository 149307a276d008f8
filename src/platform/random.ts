let state = 1;

export function seedRandom(seed: number): void {
  state = seed | 0 || 1;
  // Seeds that differ in only one bit need a few rounds before their numbers differ widely.
  for (let round = 0; round < 4; round++) random(1);
}

/**
 * Returns a whole number from 0 to `count` - 1. It uses xorshift, because shifts are exact on Espruino and
 * large products are not. @hot
 */
export function random(count: number): number {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return (state >>> 1) % count;
}
