import type { ButtonName } from "../../firmware/boards/profile.ts";
import type { Controls } from "../workbench.ts";

const HOLDER = "terminal";
/** Longer than the time between a keyboard's repeats, and shorter than the firmware waits before its own. */
const HOLD_MS = 95;
/** Keys closer than this were typed apart, and bunched up on the way. */
const BUNCHED_MS = 8;

/**
 * Makes presses and releases out of a terminal's keys, which have no release. Left and Right are a tap each, so a
 * piece stops the moment that the key does. Any other key stays down while its repeats keep coming, so that holding
 * it does not drop piece after piece.
 */
export class Keyboard {
  private down?: { button: ButtonName; at: number; repeating: boolean };
  private timer?: NodeJS.Timeout;

  constructor(private readonly controls: Controls) {}

  type(button: ButtonName): void {
    const { down } = this;
    const at = performance.now();
    const repeating = down?.button === button && (down.repeating || at - down.at >= BUNCHED_MS);
    if (!repeating) {
      this.release();
      this.controls.hold(HOLDER, button);
    }
    this.down = { button, at, repeating };
    clearTimeout(this.timer);
    if (button === "left" || button === "right") this.release();
    else this.timer = setTimeout(() => this.release(), HOLD_MS);
  }

  release(): void {
    clearTimeout(this.timer);
    if (this.down) this.controls.letGo(HOLDER);
    this.down = undefined;
  }
}
