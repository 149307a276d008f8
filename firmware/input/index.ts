import { MENU, press, pressMenu, release } from "../../src/platform/buttons";
import { forgetFinger, liftFinger, putFinger } from "../../src/platform/touch";
import { BUTTON_PINS, HAS_BUTTONS, HAS_XPT2046, IS_BANGLE, IS_PIXL } from "../wiring.const";
import { pressCorner, releaseCorner } from "./chords";
import { watchButton } from "./debounce";
import { watchXpt2046 } from "./xpt2046";

export function watchInput(): void {
  if (HAS_BUTTONS) {
    BUTTON_PINS.forEach((pin, button) => {
      const pressed = button === MENU ? pressMenu : press;
      if (!pin) return;
      if (IS_PIXL) watchButton(pin, button, pressCorner, releaseCorner);
      else if (IS_BANGLE) watchButton(pin, button, pressed, release);
      else watchButton(pin, button, release, pressed);
    });
  }
  if (HAS_XPT2046) watchXpt2046();
  if (IS_BANGLE) {
    Bangle.on("drag", (finger) => (finger.b ? putFinger(finger.x, finger.y) : liftFinger()));
    // A locked watch does not report that a resting finger was lifted.
    Bangle.on("lock", forgetFinger);
  }
}
