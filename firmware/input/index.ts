import { MENU, press, pressMenu, release } from "../../src/platform/buttons";
import { forgetFinger, liftFinger, putFinger } from "../../src/platform/touch";
import {
  BUILT_IN_BUTTONS,
  BUTTON_PINS,
  HAS_BUTTONS,
  HAS_XPT2046,
  IS_WATCH,
  HAS_CHORDS,
} from "../wiring.const";
import { pressCorner, releaseCorner } from "./chords";
import { watchButton } from "./debounce";
import { watchXpt2046 } from "./xpt2046";

export function watchInput(): void {
  if (HAS_BUTTONS) {
    BUTTON_PINS.forEach((pin, button) => {
      const pressed = button === MENU ? pressMenu : press;
      if (!pin) return;
      // A built-in button's pin goes high when it is pressed. A wired button's pin goes low.
      if (HAS_CHORDS) watchButton(pin, button, pressCorner, releaseCorner);
      else if (BUILT_IN_BUTTONS) watchButton(pin, button, pressed, release);
      else watchButton(pin, button, release, pressed);
    });
  }
  if (HAS_XPT2046) watchXpt2046();
  if (IS_WATCH) {
    Bangle.on("drag", (finger) => (finger.b ? putFinger(finger.x, finger.y) : liftFinger()));
    // A locked watch does not report that a resting finger was lifted.
    Bangle.on("lock", forgetFinger);
  }
}
