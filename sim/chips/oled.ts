// The SSD1306 and the SH1106. They share most commands, but not the charge pump's or the ways to fill memory.
import type { I2cChip } from "../espruino/buses.ts";
import type { Pin } from "../espruino/pins.ts";
import type { Display, Picture } from "../picture.ts";
import { fillWithNoise, mount, type Mounting } from "./view.ts";

const WIDTH = 128;
const HEIGHT = 64;
const [HORIZONTAL, VERTICAL, BY_PAGE] = [0, 1, 2];
// A control byte says whether data or commands follow it, and whether only one byte does.
const [IS_DATA, IS_SINGLE] = [0x40, 0x80];

interface OledModel {
  columns: number;
  /** The commands that take parameters, each with those that it has after a reset. */
  afterReset: Record<number, number[]>;
  /** The command and parameter that switch the charge pump on. */
  pump: [number, number];
}

const SHARED = {
  0x81: [0x80],
  0xa8: [63],
  0xd3: [0],
  0xd5: [0x80],
  0xd9: [0x22],
  0xda: [0x12],
  0xdb: [0x20],
};

export const OLED_MODELS: Record<string, OledModel> = {
  ssd1306: {
    columns: 128,
    afterReset: { ...SHARED, 0x20: [BY_PAGE], 0x21: [0, 127], 0x22: [0, 7], 0x8d: [0x10] },
    pump: [0x8d, 0x14],
  },
  sh1106: { columns: 132, afterReset: { ...SHARED, 0xad: [0x8b] }, pump: [0xad, 0x8b] },
};

export class Oled implements I2cChip, Display {
  readonly scl?: Pin;
  readonly sda?: Pin;
  readonly address: number;
  revision = 0;
  private readonly memory: Uint8Array;
  private readonly settings: Record<number, number[] | undefined>;
  /** A command that still waits for parameters, with those that have come. */
  private pending: number[] = [];
  private on = false;
  private inverted = false;
  private columnsRemapped = false;
  private rowsRemapped = false;
  private column = 0;
  private page = 0;

  constructor(
    private readonly model: OledModel,
    wiring: Pick<I2cChip, "scl" | "sda" | "address">,
    private readonly mounting: Mounting,
  ) {
    ({ scl: this.scl, sda: this.sda, address: this.address } = wiring);
    this.settings = { ...model.afterReset };
    this.memory = new Uint8Array((model.columns * HEIGHT) / 8);
    fillWithNoise(this.memory);
  }

  receive(message: Uint8Array): void {
    this.revision++;
    for (let at = 0; at < message.length;) {
      const control = message[at++];
      const bytes = message.subarray(at, (at = control & IS_SINGLE ? at + 1 : message.length));
      if (control & IS_DATA) this.store(bytes);
      else bytes.forEach((byte) => this.takeCommandByte(byte));
    }
  }

  private takeCommandByte(byte: number): void {
    const [command, ...parameters] = (this.pending = [...this.pending, byte]);
    if (parameters.length < (this.model.afterReset[command]?.length ?? 0)) return;
    this.pending = [];
    if (parameters.length) this.settings[command] = parameters;
    if (command === 0x21 && parameters.length) this.column = parameters[0];
    if (command === 0x22 && parameters.length) this.page = parameters[0];
    if (command === 0xae || command === 0xaf) this.on = command === 0xaf;
    if (command === 0xa6 || command === 0xa7) this.inverted = command === 0xa7;
    if (command === 0xa0 || command === 0xa1) this.columnsRemapped = command === 0xa1;
    if (command === 0xc0 || command === 0xc8) this.rowsRemapped = command === 0xc8;
    if (this.mode !== BY_PAGE) return;
    if (command >> 4 === 0) this.column = (this.column & 0xf0) | command;
    if (command >> 4 === 1) this.column = (this.column & 0x0f) | ((command & 15) << 4);
    if (command >> 3 === 0xb0 >> 3) this.page = command & 7;
  }

  private get mode(): number {
    return this.settings[0x20]?.[0] ?? BY_PAGE;
  }

  private store(bytes: Uint8Array): void {
    const { mode, model } = this;
    // The SH1106 has no window. Its column stops at the end of a page.
    const [firstColumn, lastColumn] = this.settings[0x21] ?? [model.columns, model.columns];
    const [firstPage, lastPage] = this.settings[0x22] ?? [0, 7];
    for (const byte of bytes) {
      if (this.column < model.columns) this.memory[this.page * model.columns + this.column] = byte;
      const column = this.column < lastColumn ? this.column + 1 : firstColumn;
      const page = this.page < lastPage ? this.page + 1 : firstPage;
      if (mode !== VERTICAL || page === firstPage) this.column = column;
      if (mode === VERTICAL || (mode === HORIZONTAL && column === firstColumn)) this.page = page;
    }
  }

  picture(): Picture {
    const { settings, memory, inverted, model } = this;
    const glass = { width: WIDTH, height: HEIGHT, origin: 0, right: 1, down: WIDTH };
    const { width, height, origin, right, down } = mount(glass, this.mounting);
    const rgb = new Uint8Array(width * height * 3);
    const [pump, pumping] = model.pump;
    if (!this.on || settings[pump]?.[0] !== pumping || settings[0xa8]?.[0] !== HEIGHT - 1)
      return { width, height, rgb };
    const margin = (model.columns - WIDTH) / 2;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at += 3) {
        const place = origin + x * right + y * down;
        const [across, along] = [place % WIDTH, Math.floor(place / WIDTH)];
        const column = margin + (this.columnsRemapped ? across : WIDTH - 1 - across);
        const row = this.rowsRemapped ? along : HEIGHT - 1 - along;
        const isSet = !!((memory[(row >> 3) * model.columns + column] >> (row & 7)) & 1);
        if (isSet !== inverted) rgb[at] = rgb[at + 1] = rgb[at + 2] = 255;
      }
    }
    return { width, height, rgb };
  }
}
