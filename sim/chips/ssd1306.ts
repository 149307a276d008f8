import type { I2cChip } from "../espruino/buses.ts";
import type { Pin } from "../espruino/pins.ts";
import type { Display, Picture } from "../picture.ts";
import type { Panel } from "./ili9341.ts";

const WIDTH = 128;
const HEIGHT = 64;
const [HORIZONTAL, VERTICAL] = [0, 1];
/** A message's first byte says what the rest are. */
const [COMMANDS, DATA] = [0x00, 0x40];
/** How many bytes follow each command that takes any. */
const PARAMETER_COUNTS: Record<number, number> = {
  0x20: 1,
  0x21: 2,
  0x22: 2,
  0x81: 1,
  0x8d: 1,
  0xa8: 1,
  0xd3: 1,
  0xd5: 1,
  0xd9: 1,
  0xda: 1,
  0xdb: 1,
};

export class Ssd1306 implements I2cChip, Display {
  readonly address = 0x3c;
  revision = 0;
  private readonly memory = new Uint8Array((WIDTH * HEIGHT) / 8);
  /** The last parameters of each command, starting as after a reset. */
  private readonly settings: Record<number, number[]> = {
    0x20: [2],
    0x21: [0, 127],
    0x22: [0, 7],
    0x8d: [0x10],
    0xa8: [63],
  };
  private on = false;
  private inverted = false;
  private columnsRemapped = false;
  private rowsRemapped = false;
  private column = 0;
  private page = 0;

  constructor(
    readonly scl: Pin | undefined,
    readonly sda: Pin | undefined,
    private readonly panel: Panel,
  ) {}

  receive(message: Uint8Array): void {
    this.revision++;
    if (message[0] === DATA) this.store(message.subarray(1));
    const bytes = message[0] === COMMANDS ? [...message.subarray(1)] : [];
    while (bytes.length) {
      const [command, ...parameters] = bytes.splice(0, 1 + (PARAMETER_COUNTS[bytes[0]] ?? 0));
      this.obey(command, parameters);
    }
  }

  private obey(command: number, parameters: number[]): void {
    this.settings[command] = parameters;
    if (command === 0x21) this.column = parameters[0];
    if (command === 0x22) this.page = parameters[0];
    if (command === 0xae || command === 0xaf) this.on = command === 0xaf;
    if (command === 0xa6 || command === 0xa7) this.inverted = command === 0xa7;
    if (command === 0xa0 || command === 0xa1) this.columnsRemapped = command === 0xa1;
    if (command === 0xc0 || command === 0xc8) this.rowsRemapped = command === 0xc8;
  }

  private store(bytes: Uint8Array): void {
    const [mode] = this.settings[0x20];
    const [firstColumn, lastColumn] = this.settings[0x21];
    const [firstPage, lastPage] = this.settings[0x22];
    for (const byte of bytes) {
      this.memory[this.page * WIDTH + this.column] = byte;
      const column = this.column < lastColumn ? this.column + 1 : firstColumn;
      const page = this.page < lastPage ? this.page + 1 : firstPage;
      if (mode !== VERTICAL || page === firstPage) this.column = column;
      // Page addressing, the third mode, stays in its page.
      if (mode === VERTICAL || (mode === HORIZONTAL && column === firstColumn)) this.page = page;
    }
  }

  picture(): Picture {
    const { settings, panel, memory, inverted } = this;
    const picture = { width: WIDTH, height: HEIGHT, rgb: new Uint8Array(WIDTH * HEIGHT * 3) };
    if (!this.on || settings[0x8d][0] !== 0x14 || settings[0xa8][0] !== HEIGHT - 1) return picture;
    const { rgb } = picture;
    const isMirrored = this.columnsRemapped === panel.flipX;
    for (let y = 0, at = 0; y < HEIGHT; y++) {
      const row = this.rowsRemapped === panel.flipY ? HEIGHT - 1 - y : y;
      for (let x = 0; x < WIDTH; x++, at += 3) {
        const byte = memory[(row >> 3) * WIDTH + (isMirrored ? WIDTH - 1 - x : x)];
        if (!!((byte >> (row & 7)) & 1) !== inverted) rgb[at] = rgb[at + 1] = rgb[at + 2] = 255;
      }
    }
    return picture;
  }
}
