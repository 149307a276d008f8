export type Direction = "left" | "right" | "up" | "down";

/** A thumb that rolls from one side to the other is over Up or Down for less than this. */
const ROLL_MS = 150;

/**
 * Gives one direction at a time, so that a rolling thumb never drops a piece: Down is a fast fall in Classic, and
 * Left with Right is `ok` on Pixl.js.
 */
export class DPad {
  private lastSideways = -Infinity;

  read(pressed: Record<Direction, boolean>, now: number): Direction | undefined {
    if (pressed.left || pressed.right) {
      this.lastSideways = now;
      return pressed.left === pressed.right ? undefined : pressed.left ? "left" : "right";
    }
    if (pressed.up === pressed.down) {
      // The thumb came off, so whatever it presses next is meant.
      this.lastSideways = -Infinity;
      return undefined;
    }
    if (now - this.lastSideways < ROLL_MS) return undefined;
    return pressed.up ? "up" : "down";
  }
}
