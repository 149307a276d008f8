import type { I2cChip } from "../espruino/buses.ts";
import type { Pin } from "../espruino/pins.ts";
import { makePicture, type Display, type Picture } from "../picture.ts";
import type { Panel } from "./ili9341.ts";

const WIDTH = 128;
const HEIGHT = 64;
const [HORIZONTAL, VERTICAL] = [0, 1];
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

  receive([control, ...bytes]: Uint8Array): void {
    this.revision++;
    if (control === 0x40) bytes.forEach((byte) => this.store(byte));
    while (control === 0x00 && bytes.length) {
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

  private store(byte: number): void {
    const { 0x20: mode, 0x21: columns, 0x22: pages } = this.settings;
    this.memory[this.page * WIDTH + this.column] = byte;
    const after = (at: number, [first, last]: number[]): number => (at < last ? at + 1 : first);
    if (mode[0] === VERTICAL) {
      this.page = after(this.page, pages);
      if (this.page === pages[0]) this.column = after(this.column, columns);
    } else {
      this.column = after(this.column, columns);
      // Page addressing, the third mode, stays in its page.
      if (this.column === columns[0] && mode[0] === HORIZONTAL) this.page = after(this.page, pages);
    }
  }

  picture(): Picture {
    const { settings, panel } = this;
    const lit = this.on && settings[0x8d][0] === 0x14 && settings[0xa8][0] === HEIGHT - 1;
    return makePicture(WIDTH, HEIGHT, (x, y) => {
      const column = this.columnsRemapped === panel.flipX ? WIDTH - 1 - x : x;
      const row = this.rowsRemapped === panel.flipY ? HEIGHT - 1 - y : y;
      const set = !!((this.memory[(row >> 3) * WIDTH + column] >> (row & 7)) & 1);
      return lit && set !== this.inverted ? 0xffffff : 0;
    });
  }
}
