import { I2C_BUS, SCL, SDA, SSD1306_SETUP } from "../wiring.const";
import { frame, useFrame } from "./framebuffer";

export { closePane, openPane, paint } from "./framebuffer";

const ADDRESS = 0x3c;
const COMMANDS = 0x00;
const DATA = 0x40;
const SET_COLUMNS = 0x21;
const SET_PAGES = 0x22;
const DISPLAY_OFF = 0xae;
const DISPLAY_ON = 0xaf;
const POWER_UP_MS = 100;

export function setDisplayPower(on: boolean): void {
  I2C_BUS.writeTo(ADDRESS, COMMANDS, on ? DISPLAY_ON : DISPLAY_OFF);
}

export function openDisplay(ready: () => void): void {
  useFrame(Graphics.createArrayBuffer(128, 64, 1, { vertical_byte: true, msb: false }));
  I2C_BUS.setup({ scl: SCL, sda: SDA, bitrate: 400000 });
  setTimeout(() => {
    I2C_BUS.writeTo(ADDRESS, COMMANDS, SSD1306_SETUP);
    ready();
    setDisplayPower(true);
  }, POWER_UP_MS);
}

/** A page is eight rows of pixels, a byte for each column. @hot */
export function present(): void {
  const area = frame.getModified(true);
  if (!area || area.y2 < 0) return;
  const lastPage = area.y2 >> 3;
  let page = area.y1 >> 3;
  I2C_BUS.writeTo(ADDRESS, COMMANDS, SET_COLUMNS, area.x1, area.x2, SET_PAGES, page, lastPage);
  while (page <= lastPage) {
    I2C_BUS.writeTo(
      ADDRESS,
      DATA,
      new Uint8Array(frame.buffer, page++ * 128 + area.x1, area.x2 - area.x1 + 1),
    );
  }
}
