// Starts the ILI9341, and puts it to sleep. stream.ts draws on it.
import {
  BACKLIGHT,
  CS,
  DC,
  HAS_BACKLIGHT,
  HAS_CS,
  HAS_RST,
  ILI9341_BY_COLUMNS,
  ILI9341_INVERSION,
  MOSI,
  RST,
  SCK,
  SPI_BAUD,
  SPI_BUS,
} from "../wiring.const";
import { send, setOrientation } from "./stream";

export { fill, openTiles, paint, present, stamp, tileAt, write } from "./stream";

const RESET = 0x01;
const SLEEP = 0x10;
const WAKE = 0x11;
const DISPLAY_OFF = 0x28;
const DISPLAY_ON = 0x29;
const SET_PIXEL_FORMAT = 0x3a;
const RGB565 = 0x55;
const SETTLE_MS = 120;

function light(): void {
  send(DISPLAY_ON, DC);
  if (HAS_BACKLIGHT) digitalWrite(BACKLIGHT, 1);
}

export function openDisplay(ready: () => void): void {
  if (HAS_CS) digitalWrite(CS, 1);
  if (HAS_RST) digitalWrite(RST, 1);
  SPI_BUS.setup({ sck: SCK, mosi: MOSI, baud: SPI_BAUD });
  setTimeout(() => {
    // Nothing shares the bus, so the chip stays selected.
    if (HAS_CS) digitalWrite(CS, 0);
    send(RESET, DC);
    setTimeout(() => {
      send(SET_PIXEL_FORMAT, DC);
      send(RGB565);
      setOrientation(ILI9341_BY_COLUMNS);
      send(ILI9341_INVERSION, WAKE, DC);
      setTimeout(() => {
        ready();
        light();
      }, SETTLE_MS);
    }, SETTLE_MS);
  }, SETTLE_MS);
}

export function setDisplayPower(on: boolean): void {
  if (on) {
    send(WAKE, DC);
    setTimeout(light, SETTLE_MS);
  } else {
    if (HAS_BACKLIGHT) digitalWrite(BACKLIGHT, 0);
    send(DISPLAY_OFF, SLEEP, DC);
  }
}
