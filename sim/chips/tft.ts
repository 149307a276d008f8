// The ILI9341, ST7789 and ST7735, which take the same commands. tft-models.ts has what sets them apart.
import type { SpiChip, SpiSetup } from "../espruino/buses.ts";
import type { Pin } from "../espruino/pins.ts";
import type { Display, Picture } from "../picture.ts";
import type { TftModel } from "./tft-models.ts";
import { fillWithNoise, mount, type Mounting, type View } from "./view.ts";

const [MIRROR_ROWS, MIRROR_COLUMNS, EXCHANGE, BGR] = [0x80, 0x40, 0x20, 0x08];
const REVERSE_SCAN = 0x40;
/** Entry Mode has both of these set while the gates scan. */
const GATES_SCAN = 0x06;
const LCM_AFTER_RESET = 0x2c;
const LCM_INVERSION = 0x10;
/** Each bit of LCMCTRL, and the bit of MADCTL that it reverses. */
const LCM_ACCESS = [
  [0x40, MIRROR_ROWS],
  [0x20, BGR],
  [0x08, MIRROR_COLUMNS],
  [0x02, EXCHANGE],
];
const SETTLE_MS = 5;

export interface TftWiring {
  sck?: Pin;
  mosi?: Pin;
  cs?: Pin;
  dc?: Pin;
  rst?: Pin;
  backlight?: Pin;
}

/** How the glass is joined to the chip, and which way up it is mounted. A profile's options make up for these. */
export interface Panel extends Mounting {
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

function afterReset({ columns, rows }: TftModel): Registers {
  const switches = { awake: false, on: false, inverted: false, scansBackwards: false, gatesOff: false };
  return { ...switches, format: 0x66, access: 0, lcmChanges: 0, xs: [0, columns - 1], ys: [0, rows - 1] };
}

interface Registers {
  awake: boolean;
  on: boolean;
  inverted: boolean;
  scansBackwards: boolean;
  gatesOff: boolean;
  /** The bits of LCMCTRL that are not as a reset leaves them. */
  lcmChanges: number;
  format: number;
  access: number;
  xs: number[];
  ys: number[];
}

export class Tft implements SpiChip, Display {
  readonly sck?: Pin;
  readonly mosi?: Pin;
  revision = 0;
  /** A real chip drops what falls outside its memory. From firmware that was built for it, that is a bug to report. */
  reportsStrayPixels = true;
  private readonly memory: Uint16Array;
  private state: Registers;
  private command = 0;
  private parameters: number[] = [];
  private cursor = { x: 0, y: 0 };
  /** The first byte of a pixel whose second comes in the next transfer. */
  private halfPixel: Uint8Array = NO_BYTES;
  private deafUntil = 0;

  constructor(
    private readonly model: TftModel,
    private readonly wiring: TftWiring,
    private readonly panel: Panel,
    private readonly now: () => number,
  ) {
    this.sck = wiring.sck;
    this.mosi = wiring.mosi;
    this.state = afterReset(model);
    this.memory = new Uint16Array(model.columns * model.rows);
    fillWithNoise(this.memory);
    if (wiring.backlight) wiring.backlight.onOutput = () => void this.revision++;
    if (wiring.rst) wiring.rst.onOutput = (level) => void (level || (this.state = afterReset(model)));
  }

  /** Every one of them takes a bit as the clock rises, which modes 0 and 3 give. */
  private understands(mode: number): boolean {
    return mode === 3 || (mode === 0 && !(this.model.needsHighClockWithoutCs && !this.wiring.cs));
  }

  transfer(bytes: Uint8Array, { mode = 0 }: SpiSetup = {}): undefined {
    const { cs, dc, rst } = this.wiring;
    if ((cs && cs.output !== false) || (rst && !rst.output) || this.now() < this.deafUntil) return;
    if (!this.understands(mode)) return;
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
    if (command === 0x01) this.state = afterReset(this.model);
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
    if (command === 0xb6 && parameters.length === 2 && this.model.canReverseScan)
      state.scansBackwards = !!(byte & REVERSE_SCAN);
    if (command === 0xb7 && parameters.length === 1 && this.model.hasEntryMode)
      state.gatesOff = (byte & GATES_SCAN) !== GATES_SCAN;
    if (command === 0xc0 && parameters.length === 1 && this.model.hasLcmControl)
      state.lcmChanges = byte ^ LCM_AFTER_RESET;
    if (command === 0x2a && parameters.length === 4) state.xs = limits;
    if (command === 0x2b && parameters.length === 4) state.ys = limits;
  }

  /** MADCTL as it takes effect. */
  private get access(): number {
    const { access, lcmChanges } = this.state;
    if (!lcmChanges) return access;
    return LCM_ACCESS.reduce((bits, [lcmBit, bit]) => (lcmChanges & lcmBit ? bits ^ bit : bits), access);
  }

  /** Where a pixel of the window lies in memory. */
  private addressOf(x: number, y: number): number {
    const { access } = this;
    const { columns, rows } = this.model;
    const [column, row] = access & EXCHANGE ? [y, x] : [x, y];
    return (
      (access & MIRROR_ROWS ? rows - 1 - row : row) * columns +
      (access & MIRROR_COLUMNS ? columns - 1 - column : column)
    );
  }

  private wholePixelsOf(transfer: Uint8Array): Uint8Array {
    const bytes = this.halfPixel.length ? Uint8Array.from([...this.halfPixel, ...transfer]) : transfer;
    const isWhole = bytes.length % 2 === 0;
    this.halfPixel = isWhole ? NO_BYTES : Uint8Array.of(bytes[bytes.length - 1]);
    return isWhole ? bytes : bytes.subarray(0, -1);
  }

  private writePixels(bytes: Uint8Array): void {
    const { access, cursor, memory } = this;
    const { format, xs, ys } = this.state;
    const { columns, rows } = this.model;
    const [width, height] = access & EXCHANGE ? [rows, columns] : [columns, rows];
    const isStray = xs[0] > xs[1] || xs[1] >= width || ys[1] >= height;
    if (isStray && this.reportsStrayPixels) throw new Error(`The window ${xs} by ${ys} is off the screen`);
    if (isStray || (format & 7) !== 5) return;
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

  private view(): View {
    const { columns, glass, isWiredBackwards, usualTurn } = this.model;
    const { scansBackwards } = this.state;
    const firstRow = glass.row + (scansBackwards ? glass.rows - 1 : 0);
    const standing = {
      width: glass.columns,
      height: glass.rows,
      origin: firstRow * columns + glass.column + (isWiredBackwards ? glass.columns - 1 : 0),
      right: isWiredBackwards ? -1 : 1,
      down: scansBackwards ? -columns : columns,
    };
    return mount(standing, { ...this.panel, turn: usualTurn + this.panel.turn });
  }

  picture(): Picture {
    const { state, panel, wiring, memory } = this;
    const { width, height, origin, right, down } = this.view();
    const rgb = new Uint8Array(width * height * 3);
    if (!state.awake || !state.on || state.gatesOff || (wiring.backlight && !wiring.backlight.output))
      return { width, height, rgb };
    const [high, low] = !!(this.access & BGR) === panel.bgr ? [0, 2] : [2, 0];
    const isInverted = state.inverted !== !!(state.lcmChanges & LCM_INVERSION);
    const inversion = isInverted === panel.inverted ? 0 : 0xffff;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0, address = origin + y * down; x < width; x++, at += 3, address += right) {
        const colour = COLOURS[memory[address] ^ inversion];
        rgb[at + high] = colour >> 16;
        rgb[at + 1] = colour >> 8;
        rgb[at + low] = colour;
      }
    }
    return { width, height, rgb };
  }
}
