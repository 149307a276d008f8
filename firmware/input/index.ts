import { MENU, press, pressMenu, release } from "../../src/platform/buttons";
import { forgetFinger, liftFinger, putFinger } from "../../src/platform/touch";
import {
  BUILT_IN_BUTTONS,
  BUTTON_PINS,
  HAS_BUTTONS,
  HAS_CHORDS,
  HAS_SHORTCUTS,
  HAS_STICK,
  HAS_XPT2046,
  IS_WATCH,
} from "../wiring.const";
import { pressCorner, releaseCorner } from "./chords";
import { watchButton } from "./debounce";
import { watchStick } from "./stick";
import { watchXpt2046 } from "./xpt2046";

export function watchInput(): void {
  if (HAS_BUTTONS) {
    BUTTON_PINS.forEach((pin, button) => {
      const isCorner = HAS_CHORDS && (!HAS_SHORTCUTS || button < MENU);
      const pressed = isCorner ? pressCorner : button === MENU ? pressMenu : press;
      const released = isCorner ? releaseCorner : release;
      if (!pin) return;
      // A built-in button's pin goes high when it is pressed. A wired button's pin goes low.
      if (BUILT_IN_BUTTONS) watchButton(pin, button, pressed, released);
      else watchButton(pin, button, released, pressed);
    });
  }
  if (HAS_STICK) watchStick();
  if (HAS_XPT2046) watchXpt2046();
  if (IS_WATCH) {
    Bangle.on("drag", (finger) => (finger.b ? putFinger(finger.x, finger.y) : liftFinger()));
    // A locked watch does not report that a resting finger was lifted.
    Bangle.on("lock", forgetFinger);
  }
}
