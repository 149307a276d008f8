// These work both on the board and at build time.
import { EIGHT_COLOURS, MONO } from "./device.const";

const HALF_BRIGHT = 128;

/** Picks what suits this board's screen. */
export function forColours<T>(choices: { full: T; eight: T; mono: T }): T {
  return MONO ? choices.mono : EIGHT_COLOURS ? choices.eight : choices.full;
}

/**
 * A colour from three values of 0 to 255. With eight colours, each is on from 128. A mono screen's pixel is set if any of
 * them is.
 */
export function rgb(red: number, green: number, blue: number): number {
  if (MONO) return +(Math.max(red, green, blue) >= HALF_BRIGHT);
  if (EIGHT_COLOURS) return (red >> 7) * 0xf800 + (green >> 7) * 0x07e0 + (blue >> 7) * 0x001f;
  return ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
}
