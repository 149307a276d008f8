import { makePicture } from "../../sim/picture.ts";

const [WIDTH, HEIGHT] = [128, 64];
const COLUMNS = 132;
const [SET_CONTRAST, SET_BOOSTER, DISPLAY_OFF, DISPLAY_ON] = [0x81, 0xf8, 0xae, 0xaf];
const [COLUMN_LOW, COLUMN_HIGH, PAGE] = [0x00, 0x10, 0xb0];

/** Pixl.js's display controller, the way up that Espruino sets it. The simulator has none: it stops at `g`. */
export class St7567 {
  #memory = new Uint8Array((COLUMNS * HEIGHT) / 8);
  #page = 0;
  #column = 0;
  #on = false;
  #awaitsParameter = false;

  constructor(dc) {
    this.dc = dc;
  }

  transfer(bytes) {
    for (const byte of bytes) {
      if (this.dc.output) this.#memory[this.#page * COLUMNS + this.#column++] = byte;
      else if (this.#awaitsParameter) this.#awaitsParameter = false;
      else this.#obey(byte);
    }
  }

  #obey(command) {
    const [kind, value] = [command & 0xf0, command & 0x0f];
    this.#awaitsParameter = command === SET_CONTRAST || command === SET_BOOSTER;
    if (command === DISPLAY_OFF || command === DISPLAY_ON) this.#on = command === DISPLAY_ON;
    if (kind === PAGE) this.#page = value;
    if (kind === COLUMN_LOW) this.#column = (this.#column & 0xf0) | value;
    if (kind === COLUMN_HIGH) this.#column = (this.#column & 0x0f) | (value << 4);
  }

  picture() {
    const isDark = (x, y) => this.#on && (this.#memory[(y >> 3) * COLUMNS + x] >> (y & 7)) & 1;
    return makePicture(WIDTH, HEIGHT, (x, y) => (isDark(x, y) ? 0 : 0xffffff));
  }
}
