import type { ButtonName } from "../../firmware/boards/profile.ts";
import type { Controls } from "../../sim/workbench.ts";

const HOLDER = "terminal";
/** Longer than the time between a keyboard's repeats, and shorter than the firmware waits before its own. */
const REPEAT_MS = 95;
/** Longer than a keyboard waits before its first repeat. */
const FIRST_REPEAT_MS = 1100;
/** Shorter than any keyboard waits before its first repeat. */
const DOUBLE_TAP_MS = 180;
/** How much that wait varies on one keyboard, with the delays on the way. */
const JITTER_MS = 60;
/** Keys closer than this were typed apart, and bunched up on the way. */
const BUNCHED_MS = 8;

/**
 * Makes presses and releases out of a terminal's keys, which have no release. Left and Right are a tap each, so a
 * piece stops the moment that the key does. Any other key stays down while its repeats keep coming, so that holding
 * it does not drop piece after piece.
 *
 * A keyboard's first repeat looks like a second tap, but that more repeats follow it. So a second tap is kept back
 * until none has. Down is not, because it must repeat. A turn should not wait, so Up is kept back only if it
 * comes when a first repeat would.
 */
export class Keyboard {
  private last?: { button: ButtonName; at: number; gap: number; repeating: boolean };
  /** What this keyboard waited before its first repeat, when a key was last held. */
  private firstRepeatMs?: number;
  private isDown = false;
  private keptBack = 0;
  private timer?: NodeJS.Timeout;

  constructor(private readonly controls: Controls) {}

  type(button: ButtonName): void {
    const { last } = this;
    const at = performance.now();
    const gap = last?.button === button ? at - last.at : Infinity;
    const repeating = gap < REPEAT_MS && (gap >= BUNCHED_MS || !!last?.repeating);
    if (gap === Infinity) this.pressKeptBack();
    if (repeating && last && last.gap >= DOUBLE_TAP_MS && last.gap < FIRST_REPEAT_MS)
      this.firstRepeatMs = last.gap;
    this.last = { button, at, gap, repeating };

    if (button === "left" || button === "right") {
      this.press(button);
      this.letGo();
    } else if (repeating) {
      this.keptBack = 0;
      this.after(REPEAT_MS, () => this.letGo());
    } else if (this.keepsBack(button, gap)) {
      this.keptBack++;
      this.after(REPEAT_MS, () => this.pressKeptBack());
    } else {
      this.pressKeptBack();
      this.press(button);
    }
  }

  letGo(): void {
    clearTimeout(this.timer);
    if (this.isDown) this.controls.letGo(HOLDER);
    this.isDown = false;
  }

  private keepsBack(button: ButtonName, gap: number): boolean {
    if (button === "down" || gap >= FIRST_REPEAT_MS) return false;
    return (
      button !== "up" || (gap >= DOUBLE_TAP_MS && Math.abs(gap - (this.firstRepeatMs ?? gap)) < JITTER_MS)
    );
  }

  private press(button: ButtonName): void {
    this.letGo();
    this.controls.hold(HOLDER, button);
    this.isDown = true;
    // The puzzle peeks for as long as `ok` is down, so that lasts until the first repeat. Menu acts when let go.
    this.after(button === "ok" ? FIRST_REPEAT_MS : REPEAT_MS, () => this.letGo());
  }

  private pressKeptBack(): void {
    for (; this.last && this.keptBack; this.keptBack--) this.press(this.last.button);
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}
