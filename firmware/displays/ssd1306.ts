import { I2C_BUS, SCL, SDA, SSD1306_SETUP } from "../wiring.const";
import { frame } from "./framebuffer";

export { fill, openTiles, paint, stamp, tileAt, write } from "./framebuffer";

const ADDRESS = 0x3c;
const COMMANDS = 0x00;
const DATA = 0x40;
const SET_COLUMNS = 0x21;
const DISPLAY_OFF = 0xae;
const DISPLAY_ON = 0xaf;
const POWER_UP_MS = 100;
const BYTES_PER_COLUMN = 8;

const send = I2C_BUS.writeTo.bind(I2C_BUS, ADDRESS);
const takeModified = frame.getModified.bind(frame, true);
const pixels = frame.buffer;

export function setDisplayPower(on: boolean): void {
  send(COMMANDS, on ? DISPLAY_ON : DISPLAY_OFF);
}

export function openDisplay(ready: () => void): void {
  I2C_BUS.setup({ scl: SCL, sda: SDA, bitrate: 400000 });
  setTimeout(() => {
    send(COMMANDS, SSD1306_SETUP);
    ready();
    setDisplayPower(true);
  }, POWER_UP_MS);
}

/** @hot */
function sendColumns(first: number, last: number): void {
  send(COMMANDS, SET_COLUMNS, first, last);
  send(DATA, new Uint8Array(pixels, first * BYTES_PER_COLUMN, (last - first + 1) * BYTES_PER_COLUMN));
}

/** Sends the columns that have changed. The frame is rotated, so its rows are the screen's columns. @hot */
export function present(): void {
  const area = takeModified();
  if (area) sendColumns(area.y1, area.y2);
}
