// Starts a colour display on SPI, and puts it to sleep. stream.ts draws on it. The controllers share these
// commands, and boards/displays.ts has what sets them apart.
import {
  BACKLIGHT,
  CS,
  DC,
  HAS_BACKLIGHT,
  HAS_CS,
  HAS_RST,
  RST,
  SHARES_BUS,
  SPI_MODE,
  SPI_START_UP,
  TOUCH_CS,
} from "../wiring.const";
import { setUpBus } from "./spi-bus";
import { ACCESS_BY_COLUMNS, INVERSION, send, setOrientation } from "./stream";

export { dropCanvases, fill, paint, textPen, write } from "./band";
export { openTiles, present, stamp } from "./stream";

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
  if (SHARES_BUS) digitalWrite(TOUCH_CS, 1);
  // A module with no CS pin would count the clock's move to its resting level as a bit, unless held in reset.
  if (HAS_RST && SPI_MODE) digitalWrite(RST, 0);
  setUpBus();
  if (HAS_RST) digitalWrite(RST, 1);
  setTimeout(() => {
    // The chip stays selected, except while a touch chip has the bus.
    if (HAS_CS) digitalWrite(CS, 0);
    send(RESET, DC);
    setTimeout(() => {
      for (let at = 0; at < SPI_START_UP.length;) {
        const count = SPI_START_UP.charCodeAt(at++);
        send(SPI_START_UP.charCodeAt(at++), DC);
        send(SPI_START_UP.substr(at, count));
        at += count;
      }
      send(SET_PIXEL_FORMAT, DC);
      send(RGB565);
      setOrientation(ACCESS_BY_COLUMNS);
      send(INVERSION, WAKE, DC);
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
