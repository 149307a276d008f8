// Lets a game that knows only buttons be played by touch. A swipe holds a direction until the finger is lifted or turns,
// and a tap is OK.
import { DOWN, LEFT, OK, press, release, RIGHT, UP, type Controls } from "../../platform/buttons";
import { after, cancel, TAP_TIMER } from "../../platform/clock";
import { TOUCH_DOWN, TOUCH_MOVE } from "../../platform/touch";

const SWIPE_PIXELS = 14;
/** A tap holds OK for this long, so that a game that only asks `isDown` notices it. */
const TAP_MS = 120;
const NONE = -1;

export function swipesAsButtons(): NonNullable<Controls["touch"]> {
  let anchorX: number;
  let anchorY: number;
  let held = NONE;

  function hold(button: number): void {
    if (button === held) return;
    if (held !== NONE) release(held);
    if ((held = button) !== NONE) press(held);
  }

  return (phase, x, y) => {
    const across = Math.abs(x - anchorX);
    const down = Math.abs(y - anchorY);
    if (phase === TOUCH_DOWN) {
      cancel(TAP_TIMER);
      hold(NONE);
    } else if (phase === TOUCH_MOVE) {
      if (Math.max(across, down) < SWIPE_PIXELS) return;
      hold(across > down ? (x < anchorX ? LEFT : RIGHT) : y < anchorY ? UP : DOWN);
    } else if (held === NONE) {
      // The press may change the screen, which must then stop this timer.
      after(TAP_TIMER, TAP_MS, hold, NONE);
      hold(OK);
    } else hold(NONE);
    anchorX = x;
    anchorY = y;
  };
}
