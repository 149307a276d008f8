// No board has room for this screen's pixels, so each area is drawn in small bands and sent once.
import type { Painter } from "#display";
import {
  BACKLIGHT,
  CS,
  DC,
  HAS_BACKLIGHT,
  HAS_CS,
  HAS_RST,
  ILI9341_INVERSION,
  ILI9341_ORIENTATION,
  MOSI,
  RST,
  SCK,
  SPI_BAUD,
  SPI_BUS,
} from "../wiring.const";

const RESET = 0x01;
const SLEEP = 0x10;
const WAKE = 0x11;
const DISPLAY_OFF = 0x28;
const DISPLAY_ON = 0x29;
const SET_COLUMNS = 0x2a;
const SET_ROWS = 0x2b;
const WRITE_PIXELS = 0x2c;
const SET_ORIENTATION = 0x36;
const SET_PIXEL_FORMAT = 0x3a;
const RGB565 = 0x55;
const SETTLE_MS = 120;
/** The ESP32 sends at most 4092 bytes in one burst. */
const BAND_PIXELS = 2046;

/** With DC in last place it is low for that write, which marks a command. */
const send: SpiBus["write"] = SPI_BUS.write.bind(SPI_BUS);

const newGraphics = Graphics.createArrayBuffer;
/** From 2v25 every band is drawn in this one buffer. Older firmware ignores it, and allocates each band. */
const BAND_OPTIONS = { msb: true, buffer: new ArrayBuffer(BAND_PIXELS * 2) };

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
      send(SET_ORIENTATION, DC);
      send(ILI9341_ORIENTATION);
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

/** @hot */
function startPixels(left: number, top: number, right: number, bottom: number): void {
  send(SET_COLUMNS, DC);
  send(left >> 8, left, right >> 8, right);
  send(SET_ROWS, DC);
  send(0, top, 0, bottom);
  send(WRITE_PIXELS, DC);
}

export function paint(
  x: number,
  y: number,
  width: number,
  height: number,
  paper: number,
  painter?: Painter,
): void {
  const rows = Math.min(height, (BAND_PIXELS / width) | 0);
  const band = newGraphics(width, rows, 16, BAND_OPTIONS);
  startPixels(x, y, x + width - 1, y + height - 1);
  for (let done = 0; done < height; done += rows) {
    if (painter || !done) band.setColor(paper).fillRect(0, 0, width, rows);
    if (painter) painter(band, 0, -done);
    send(new Uint8Array(band.buffer, 0, Math.min(rows, height - done) * width * 2));
  }
}

/** Asking for a scale makes Espruino visit only the pixels that land in the band. See `zoom` in screen.ts. */
const SAMPLED = { scale: 0.999 };

let pane: Graphics | undefined;
let paneImage: ImageObject | undefined;
let paneX: number;
let paneY: number;

export function openPane(
  x: number,
  y: number,
  width: number,
  height: number,
  palette: Uint16Array,
): Graphics {
  paneX = x;
  paneY = y;
  pane = newGraphics(width, height, 4, { msb: true });
  paneImage = { width, height, bpp: 4, palette, buffer: pane.buffer };
  return pane;
}

export function closePane(): void {
  pane = paneImage = undefined;
}

/** @hot */
function sendPane(left: number, top: number, right: number, bottom: number): void {
  const width = right - left + 1;
  startPixels(paneX + left, paneY + top, paneX + right, paneY + bottom);
  do {
    let rows = bottom - top + 1;
    if (rows * width > BAND_PIXELS) rows = (BAND_PIXELS / width) | 0;
    const band = newGraphics(width, rows, 16, BAND_OPTIONS).drawImage(
      paneImage as ImageObject,
      -left,
      -top,
      SAMPLED,
    );
    send(new Uint8Array(band.buffer, 0, rows * width * 2));
    top += rows;
  } while (top <= bottom);
}

/** @hot */
export function present(): void {
  const area = pane && pane.getModified(true);
  if (area && area.y2 >= 0) sendPane(area.x1, area.y1, area.x2, area.y2);
}
