import type { SpiChip } from "../espruino/buses.ts";
import type { Pin } from "../espruino/pins.ts";

/** A typical panel's reading at the first pixel, and how much each further pixel adds. */
const [X_FIRST, X_STEP, Y_FIRST, Y_STEP] = [200, 11, 240, 15];

/** What three exact taps would have saved; see src/platform/touch.ts. */
export const IDEAL_CALIBRATION = [
  [65536 / X_STEP, 0, 32768 - (65536 * X_FIRST) / X_STEP],
  [0, 65536 / Y_STEP, 32768 - (65536 * Y_FIRST) / Y_STEP],
]
  .flat()
  .map(Math.round);

export class Xpt2046 implements SpiChip {
  /** In pixels. */
  finger?: { x: number; y: number };
  /** A command whose power-down bits are set turns the interrupt off. */
  interruptEnabled = true;

  constructor(
    readonly sck: Pin | undefined,
    readonly mosi: Pin | undefined,
    readonly miso: Pin | undefined,
    private readonly cs: Pin | undefined,
  ) {}

  /** The reading that each channel gives now. */
  readings(): { x: number; y: number } {
    const limit = (value: number): number => Math.max(0, Math.min(4095, Math.round(value)));
    const { x, y } = this.finger ?? { x: -Infinity, y: Infinity };
    return { x: limit(X_FIRST + x * X_STEP), y: limit(Y_FIRST + y * Y_STEP) };
  }

  transfer(bytes: Uint8Array): Uint8Array | undefined {
    if (this.cs?.output !== false) return undefined;
    const reply = new Uint8Array(bytes.length);
    bytes.forEach((command, at) => {
      if (!(command & 0x80)) return;
      const channel = (command >> 4) & 7;
      const result = channel === 1 ? this.readings().x : channel === 5 ? this.readings().y : 0;
      this.interruptEnabled = !(command & 1);
      // One busy bit, twelve bits of result, three of padding.
      reply[at + 1] |= result >> 5;
      reply[at + 2] |= result << 3;
    });
    return reply;
  }
}
