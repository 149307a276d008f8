import type { Pin } from "../espruino/pins.ts";

/** Real sticks rest a little off the middle, and their readings waver. */
const CENTRE = { x: 0.46, y: 0.53 };
const WAVER = 0.02;

/** An analog stick: two potentiometers. */
export class Stick {
  /** From -1 to 1, to the right and downward. */
  tilt = { x: 0, y: 0 };
  private readings = 0;

  constructor(pins: { x?: Pin; y?: Pin }, isFlipped: { x?: boolean; y?: boolean }) {
    for (const axis of ["x", "y"] as const) {
      const pin = pins[axis];
      if (pin)
        pin.readAnalog = () => this.read(CENTRE[axis], isFlipped[axis] ? -this.tilt[axis] : this.tilt[axis]);
    }
  }

  private read(centre: number, tilt: number): number {
    const level = centre + tilt * (tilt < 0 ? centre : 1 - centre) + WAVER * Math.sin(this.readings++);
    return Math.max(0, Math.min(1, level));
  }
}
