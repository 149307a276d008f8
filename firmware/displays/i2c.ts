// A mono display on I2C. framebuffer.ts draws in RAM, and this sends what has changed.
import { readSetup } from "../files";
import { FIRST_COLUMN, I2C_BUS, I2C_START_UP, IS_PAGED, SCL, SDA } from "../wiring.const";
import { frame } from "./framebuffer";

export { dropCanvases, fill, openTiles, paint, stamp, textPen, write } from "./framebuffer";

const COMMANDS = 0x00;
/** One command follows, and then another such mark. */
const ONE_COMMAND = 0x80;
const DATA = 0x40;
const SET_COLUMNS = 0x21;
const SET_PAGE = 0xb0;
const SET_COLUMN_HIGH = 0x10;
const DISPLAY_OFF = 0xae;
const DISPLAY_ON = 0xaf;
const POWER_UP_MS = 100;
const BYTES_PER_COLUMN = 8;
const BYTES_PER_PAGE = 128;

/** The display's address, and then the commands that say how it is mounted. */
const mounting = readSetup().panel as number[];
const send = I2C_BUS.writeTo.bind(I2C_BUS, mounting.shift() as number);
const takeModified = frame.getModified.bind(frame, true);
const pixels = frame.buffer;

export function setDisplayPower(on: boolean): void {
  send(COMMANDS, on ? DISPLAY_ON : DISPLAY_OFF);
}

export function openDisplay(ready: () => void): void {
  I2C_BUS.setup({ scl: SCL, sda: SDA, bitrate: 400000 });
  setTimeout(() => {
    send(COMMANDS, I2C_START_UP, mounting);
    ready();
    setDisplayPower(true);
  }, POWER_UP_MS);
}

/** @hot */
function sendColumns(first: number, last: number): void {
  send(COMMANDS, SET_COLUMNS, first, last);
  send(DATA, new Uint8Array(pixels, first * BYTES_PER_COLUMN, (last - first + 1) * BYTES_PER_COLUMN));
}

/** Sends the changed part of each page in one transfer, with the commands that say where it goes. @hot */
function sendPages(left: number, width: number, page: number, lastPage: number): void {
  const column = left + FIRST_COLUMN;
  const place = E.toString(ONE_COMMAND, column & 15, ONE_COMMAND, SET_COLUMN_HIGH | (column >> 4), DATA);
  do send(ONE_COMMAND, SET_PAGE | page, place, new Uint8Array(pixels, page * BYTES_PER_PAGE + left, width));
  while (page++ < lastPage);
}

/** The rows of a frame that is not paged are the controller's columns. @hot */
export function present(): void {
  const area = takeModified();
  // Drawing wholly off the frame leaves an area with no rows, and Espruino takes a length of 0 to mean all.
  if (!area || area.y1 > area.y2) return;
  if (IS_PAGED) sendPages(area.x1, area.x2 - area.x1 + 1, area.y1 >> 3, area.y2 >> 3);
  else sendColumns(area.y1, area.y2);
}
