let state = 1;

export function seedRandom(seed: number): void {
  state = seed | 0 || 1;
  // Seeds that differ in one bit need a few rounds to part.
  for (let round = 0; round < 4; round++) random(1);
}

/** A whole number from 0 to `count` - 1, by xorshift: shifts are exact on Espruino, where large products are not. @hot */
export function random(count: number): number {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return (state >>> 1) % count;
}
