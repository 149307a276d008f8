import type { SpiChip, SpiSetup } from "../espruino/buses.ts";
import type { Pin } from "../espruino/pins.ts";

/** A typical panel's reading at the first pixel, and how much each further pixel adds. */
const [X_FIRST, X_STEP, Y_FIRST] = [200, 11, 240];
const yStepFor = (height: number): number => (height > 240 ? X_STEP : 15);
const [X_CHANNEL, Z1_CHANNEL, Z2_CHANNEL, Y_CHANNEL] = [1, 3, 4, 5];
const FULL_SCALE = 4095;
const FASTEST_BAUD = 2_500_000;

/** Short enough that a script's touch of 15 ms, or a gap of 15 ms between two, still counts. */
export const POOR_CONTACT_MS = 5;
const FIRM_PRESSURE = 1500;
const MOST_LIGHT_PRESSURE = 399;
/** How far a poor contact and a stray conversion can be out, of 4096. */
const DRIFT = 900;
const SPIKE = 300;

/** What three exact taps would have saved; see src/platform/touch.ts. */
export const idealCalibration = ({ height }: { height: number }): number[] =>
  [
    [65536 / X_STEP, 0, 32768 - (65536 * X_FIRST) / X_STEP],
    [0, 65536 / yStepFor(height), 32768 - (65536 * Y_FIRST) / yStepFor(height)],
  ]
    .flat()
    .map(Math.round);

export interface Xpt2046Wiring {
  sck?: Pin;
  mosi?: Pin;
  miso?: Pin;
  cs?: Pin;
}

/** Gives numbers from 0 up to 1. */
function noiseFrom(seed: number): () => number {
  let state = seed;
  return () => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39;
    return (state >>> 0) / 2 ** 32;
  };
}

export class Xpt2046 implements SpiChip {
  readonly sck?: Pin;
  readonly mosi?: Pin;
  readonly miso?: Pin;
  /** A command whose power-down bits are set turns the interrupt off. */
  interruptEnabled = true;
  /** For so long after landing and after lifting, the interrupt is low, the pressure light and the place wrong. */
  poorContactMs = POOR_CONTACT_MS;
  onReply?: (reply: Uint8Array) => void;

  private readonly cs?: Pin;
  private down = false;
  /** In pixels. It outlasts the touch. */
  private place = { x: 0, y: 0 };
  private poorUntil = 0;

  constructor(
    wiring: Xpt2046Wiring,
    private readonly height: number,
    private readonly now: () => number,
    private seed: number,
  ) {
    ({ sck: this.sck, mosi: this.mosi, miso: this.miso, cs: this.cs } = wiring);
  }

  setFinger(finger?: { x: number; y: number }): void {
    if (this.down !== !!finger) this.poorUntil = this.now() + this.poorContactMs;
    this.down = !!finger;
    this.place = finger ?? this.place;
    this.seed++;
  }

  get lifting(): boolean {
    return !this.down && this.now() < this.poorUntil;
  }

  transfer(bytes: Uint8Array, { baud = 0, mode = 0 }: SpiSetup): Uint8Array | undefined {
    if (this.cs?.output !== false || baud > FASTEST_BAUD || mode) return undefined;
    const reply = new Uint8Array(bytes.length);
    const convert = this.converter();
    bytes.forEach((command, at) => {
      if (!(command & 0x80)) return;
      const result = Math.max(0, Math.min(FULL_SCALE, Math.round(convert((command >> 4) & 7))));
      this.interruptEnabled = !(command & 1);
      // One busy bit, twelve bits of result, three of padding.
      reply[at + 1] |= result >> 5;
      reply[at + 2] |= result << 3;
    });
    this.onReply?.(reply);
    return reply;
  }

  /** Gives the conversions of one transfer, each by its channel. */
  private converter(): (channel: number) => number {
    const poor = this.now() < this.poorUntil;
    if (!poor && !this.down)
      return (channel) => (channel === X_CHANNEL || channel === Z1_CHANNEL ? 0 : FULL_SCALE);
    const random = noiseFrom(poor ? this.seed ^ (this.now() << 12) : this.seed);
    const within = (limit: number): number => (random() * 2 - 1) * limit;
    const drift = poor ? DRIFT : 0;
    const axes: Record<number, { level: number; taken: number } | undefined> = {
      [X_CHANNEL]: { level: X_FIRST + this.place.x * X_STEP + within(drift), taken: 0 },
      [Y_CHANNEL]: { level: Y_FIRST + this.place.y * yStepFor(this.height) + within(drift), taken: 0 },
    };
    const lastingPressure = poor ? random() * MOST_LIGHT_PRESSURE : FIRM_PRESSURE;
    // A finger may also let go between the pressure's conversions and those of its place.
    let pressure = this.lifting && random() < 0.5 ? FIRM_PRESSURE : lastingPressure;
    const stray = 1 + Math.floor(random() * 3);
    return (channel) => {
      const axis = axes[channel];
      if (channel === Z1_CHANNEL) return Math.floor(pressure / 2);
      if (!axis) return channel === Z2_CHANNEL ? FULL_SCALE - Math.floor(pressure / 2) : 0;
      pressure = lastingPressure;
      // An axis's first conversion has not settled, and one of the next three catches interference.
      const taken = axis.taken++;
      return axis.level + (taken === 0 || taken === stray ? within(SPIKE) : 0);
    };
  }
}
