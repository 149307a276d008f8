// Tells a tap from a drag, so that a finger that slips chooses nothing.
import { TOUCH_DOWN, TOUCH_UP } from "../platform/touch";

/** A finger that strays this far from where it landed is dragging, even if it comes back. */
const DRAG_PIXELS = 8;

export let landedX: number;
export let landedY: number;
export let isDrag: boolean;

/** Give it every phase of a gesture. It returns whether this one ends a tap. */
export function endsTap(phase: number, x: number, y: number): boolean {
  if (phase === TOUCH_DOWN) {
    landedX = x;
    landedY = y;
    isDrag = false;
  }
  isDrag = isDrag || Math.max(Math.abs(x - landedX), Math.abs(y - landedY)) >= DRAG_PIXELS;
  return phase === TOUCH_UP && !isDrag;
}
