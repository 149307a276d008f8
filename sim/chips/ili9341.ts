import type { SpiChip } from "../espruino/buses.ts";
import type { Pin } from "../espruino/pins.ts";
import type { Display, Picture } from "../picture.ts";

const COLUMNS = 240;
const ROWS = 320;
const [MIRROR_ROWS, MIRROR_COLUMNS, EXCHANGE, BGR] = [0x80, 0x40, 0x20, 0x08];
const SETTLE_MS = 5;

export interface Ili9341Wiring {
  sck?: Pin;
  mosi?: Pin;
  cs?: Pin;
  dc?: Pin;
  rst?: Pin;
  backlight?: Pin;
}

/** How the glass is joined to the chip, and which way up it is mounted. A profile's options make up for these. */
export interface Panel {
  flipX: boolean;
  flipY: boolean;
  bgr: boolean;
  inverted: boolean;
}

/** Full scale stays full, and every other level is exact: 128 goes in and comes out. */
const widen = (level: number, bits: number): number =>
  level === (1 << bits) - 1 ? 255 : level << (8 - bits);

/** What each 16-bit colour looks like, as 0xRRGGBB. */
const COLOURS = new Int32Array(0x10000).map(
  (_, colour) => (widen(colour >> 11, 5) << 16) | (widen((colour >> 5) & 63, 6) << 8) | widen(colour & 31, 5),
);

const NO_BYTES = new Uint8Array();

export class Ili9341 implements SpiChip, Display {
  readonly sck?: Pin;
  readonly mosi?: Pin;
  revision = 0;
  private readonly memory = new Uint16Array(COLUMNS * ROWS);
  private state = Ili9341.afterReset();
  private command = 0;
  private parameters: number[] = [];
  private cursor = { x: 0, y: 0 };
  /** The first byte of a pixel whose second comes in the next transfer. */
  private halfPixel: Uint8Array = NO_BYTES;
  private deafUntil = 0;

  constructor(
    private readonly wiring: Ili9341Wiring,
    private readonly panel: Panel,
    private readonly now: () => number,
  ) {
    this.sck = wiring.sck;
    this.mosi = wiring.mosi;
    if (wiring.backlight) wiring.backlight.onOutput = () => void this.revision++;
  }

  private static afterReset(): {
    awake: boolean;
    on: boolean;
    inverted: boolean;
    format: number;
    access: number;
    xs: number[];
    ys: number[];
  } {
    return {
      awake: false,
      on: false,
      inverted: false,
      format: 0x66,
      access: 0,
      xs: [0, COLUMNS - 1],
      ys: [0, ROWS - 1],
    };
  }

  transfer(bytes: Uint8Array): undefined {
    const { cs, dc, rst } = this.wiring;
    if ((cs && cs.output !== false) || (rst && !rst.output) || this.now() < this.deafUntil) return;
    this.revision++;
    if (!dc?.output) bytes.forEach((byte) => this.startCommand(byte));
    else if (this.command === 0x2c) this.writePixels(this.wholePixelsOf(bytes));
    else bytes.forEach((byte) => this.takeParameter(byte));
  }

  private startCommand(command: number): void {
    const { state } = this;
    this.command = command;
    this.parameters = [];
    this.halfPixel = NO_BYTES;
    this.cursor = { x: state.xs[0], y: state.ys[0] };
    if (command === 0x01) this.state = Ili9341.afterReset();
    if (command === 0x10 || command === 0x11) state.awake = command === 0x11;
    if (command === 0x20 || command === 0x21) state.inverted = command === 0x21;
    if (command === 0x28 || command === 0x29) state.on = command === 0x29;
    if ([0x01, 0x10, 0x11].includes(command)) this.deafUntil = this.now() + SETTLE_MS;
  }

  private takeParameter(byte: number): void {
    const { state, command, parameters } = this;
    parameters.push(byte);
    const limits = [(parameters[0] << 8) | parameters[1], (parameters[2] << 8) | parameters[3]];
    if (command === 0x36) state.access = byte;
    if (command === 0x3a) state.format = byte;
    if (command === 0x2a && parameters.length === 4) state.xs = limits;
    if (command === 0x2b && parameters.length === 4) state.ys = limits;
  }

  /** Where a pixel of the window lies in memory. */
  private addressOf(x: number, y: number): number {
    const { access } = this.state;
    const [column, row] = access & EXCHANGE ? [y, x] : [x, y];
    return (
      (access & MIRROR_ROWS ? ROWS - 1 - row : row) * COLUMNS +
      (access & MIRROR_COLUMNS ? COLUMNS - 1 - column : column)
    );
  }

  private wholePixelsOf(transfer: Uint8Array): Uint8Array {
    const bytes = this.halfPixel.length ? Uint8Array.from([...this.halfPixel, ...transfer]) : transfer;
    const isWhole = bytes.length % 2 === 0;
    this.halfPixel = isWhole ? NO_BYTES : Uint8Array.of(bytes[bytes.length - 1]);
    return isWhole ? bytes : bytes.subarray(0, -1);
  }

  private writePixels(bytes: Uint8Array): void {
    const { cursor, memory } = this;
    const { access, format, xs, ys } = this.state;
    const [width, height] = access & EXCHANGE ? [ROWS, COLUMNS] : [COLUMNS, ROWS];
    if (xs[0] > xs[1] || xs[1] >= width || ys[1] >= height)
      throw new Error(`The window ${xs} by ${ys} is off the screen`);
    if (format !== 0x55) return;
    const step = this.addressOf(1, 0) - this.addressOf(0, 0);
    for (let at = 0; at < bytes.length && cursor.y <= ys[1];) {
      const end = Math.min(bytes.length, at + 2 * (xs[1] - cursor.x + 1));
      let address = this.addressOf(cursor.x, cursor.y);
      cursor.x += (end - at) >> 1;
      for (; at < end; at += 2, address += step) memory[address] = (bytes[at] << 8) | bytes[at + 1];
      if (cursor.x <= xs[1]) return;
      cursor.x = xs[0];
      cursor.y++;
    }
  }

  picture(): Picture {
    const { state, panel, wiring, memory } = this;
    const picture = { width: ROWS, height: COLUMNS, rgb: new Uint8Array(ROWS * COLUMNS * 3) };
    if (!state.awake || !state.on || (wiring.backlight && !wiring.backlight.output)) return picture;
    const { rgb } = picture;
    const [high, low] = !!(state.access & BGR) === panel.bgr ? [0, 2] : [2, 0];
    const inversion = state.inverted === panel.inverted ? 0 : 0xffff;
    const step = panel.flipX ? -COLUMNS : COLUMNS;
    for (let y = 0, at = 0; y < COLUMNS; y++) {
      let address = (panel.flipX ? ROWS - 1 : 0) * COLUMNS + (panel.flipY ? COLUMNS - 1 - y : y);
      for (let x = 0; x < ROWS; x++, at += 3, address += step) {
        const colour = COLOURS[memory[address] ^ inversion];
        rgb[at + high] = colour >> 16;
        rgb[at + 1] = colour >> 8;
        rgb[at + low] = colour;
      }
    }
    return picture;
  }
}
