// Finds bits in masks of 16 places. Espruino has no Math.clz32, and there a logarithm costs less than two
// steps of a loop.

export const log = Math.log;
/**
 * This is just over 1 / ln 2. The excess keeps a power of two from rounding down, and is too small to make
 * any other mask round up.
 */
export const BITS_PER_LOG = 1.442696;

/**
 * The place of the highest set bit, or -1 if there is none. Zero has no logarithm, so 0.4 stands in for it.
 * @hot
 */
export function topBit(mask: number): number {
  return (log(mask || 0.4) * BITS_PER_LOG) | 0;
}

/** The place of the set bit that is nearest to `target`, which may lie halfway between two places. */
export function nearestBit(mask: number, target: number): number {
  const above = mask & (-2 << target);
  const low = topBit(mask ^ above);
  const high = topBit(above & -above);
  return !above || (low >= 0 && target - low <= high - target) ? low : high;
}
