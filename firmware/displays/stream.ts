// The draw layer for a screen that is too large for RAM. Pixels go straight to a window of the controller, column
// by column. That way tiles in a row simply follow one another, and text of any width is the start of one buffer.
import type { Painter, Stamp, TiledStamp, TilePainter, TileSheet } from "#display";
import { HEIGHT, WIDTH } from "../../src/platform/device.const";
import { tileAt } from "../../src/platform/tiles";
import { ALIGN_CENTRE, useFont } from "../../src/platform/font";
import { readSetup } from "../files";
import { BAND_PIXELS, DC, HAS_OFFSET, OFFSET_X, OFFSET_Y, SPI_BUS, SWATCH_SHIFT } from "../wiring.const";

/**
 * A window has two ranges. Pixels step through the inner one, and move on in the outer one each time that it
 * is used up.
 */
const SET_INNER_RANGE = 0x2a;
const SET_OUTER_RANGE = 0x2b;
const WRITE_PIXELS = 0x2c;
const SET_ORIENTATION = 0x36;
const LAST_COLUMN_HIGH = (OFFSET_X + WIDTH - 1) >> 8;
const LAST_COLUMN_LOW = (OFFSET_X + WIDTH - 1) & 255;
const Y_FITS_A_BYTE = OFFSET_Y + HEIGHT <= 256;

// A run of a tiled stamp is its count of tiles, its top edge and its left edge.
const RUN_TOP = 1;
const RUN_BYTES = 3;

/**
 * Writes to the bus. If DC is the last argument, it is low during that write, which marks the bytes as a
 * command.
 */
export const send: SpiBus["write"] = SPI_BUS.write.bind(SPI_BUS);
/**
 * DC is kept in a variable, because Espruino looks for a pin's name only after it has tried all of our names.
 */
const commandPin = DC;

export const [ACCESS_BY_ROWS, ACCESS_BY_COLUMNS, INVERSION] = readSetup().panel as number[];

const newGraphics = Graphics.createArrayBuffer;
const band = { msb: true, buffer: new ArrayBuffer(BAND_PIXELS * 2) };

/** What the two ranges need added to reach the glass, on a controller that has more memory than that. */
let innerOffset: number;
let outerOffset: number;

export function setOrientation(orientation: number): void {
  if (HAS_OFFSET) {
    innerOffset = orientation === ACCESS_BY_ROWS ? OFFSET_X : OFFSET_Y;
    outerOffset = OFFSET_X + OFFSET_Y - innerOffset;
  }
  send(SET_ORIENTATION, commandPin);
  send(orientation);
}

/** @hot */
function openWindow(innerFirst: number, innerLast: number, outerFirst: number, outerLast: number): void {
  if (HAS_OFFSET) {
    innerFirst += innerOffset;
    innerLast += innerOffset;
    outerFirst += outerOffset;
    outerLast += outerOffset;
  }
  send(SET_INNER_RANGE, commandPin);
  send(innerFirst >> 8, innerFirst, innerLast >> 8, innerLast);
  send(SET_OUTER_RANGE, commandPin);
  send(outerFirst >> 8, outerFirst, outerLast >> 8, outerLast);
  send(WRITE_PIXELS, commandPin);
}

const swatch = newGraphics(1 << SWATCH_SHIFT, 1, 16, { msb: true });
let swatchColour = 0;

/**
 * Sends a short swatch of the colour over and over. The last one overruns the window and wraps round, which
 * does no harm when all is one colour. @hot
 */
export function fill(x: number, y: number, width: number, height: number, colour: number): void {
  if (colour !== swatchColour) swatch.setColor((swatchColour = colour)).fillRect(0, 0, 1 << SWATCH_SHIFT, 0);
  openWindow(y, y + height - 1, x, x + width - 1);
  send({ data: swatch.buffer, count: ((width * height - 1) >> SWATCH_SHIFT) + 1 });
}

// The pen for text, and the height and scale that it was made for. Its methods are bound, so that they need
// not be found at each call.
let penHeight: number;
let penScale: number;
let setColor: Graphics["setColor"];
let fillRect: Graphics["fillRect"];
let drawString: Graphics["drawString"];

function makePen(height: number, scale: number): void {
  const pen = newGraphics((penHeight = height), (BAND_PIXELS / height) | 0, 16, band).setRotation(3, true);
  useFont(pen, (penScale = scale), ALIGN_CENTRE);
  setColor = pen.setColor.bind(pen);
  fillRect = pen.fillRect.bind(pen);
  drawString = pen.drawString.bind(pen);
}

/** @hot */
export function write(
  x: number,
  y: number,
  width: number,
  height: number,
  paper: number,
  ink: number,
  scale: number,
  text: string | number,
): void {
  let done = 0;
  if (height !== penHeight || scale !== penScale) makePen(height, scale);
  openWindow(y, y + height - 1, x, x + width - 1);
  do {
    // The pen's last column is not used, because Espruino drops a glyph that starts there.
    const columns = Math.min(width - done, (BAND_PIXELS / height - 1) | 0);
    setColor(paper);
    fillRect(0, 0, columns, height);
    setColor(ink);
    drawString(text, (width >> 1) - done, ((height + 1) >> 1) - scale * 4);
    send(new Uint8Array(band.buffer, 0, columns * height * 2));
    done += columns;
  } while (done < width);
}

/**
 * This alone sends its pixels row by row, because Espruino scales an image correctly only on a buffer that is
 * not rotated.
 */
export function paint(
  x: number,
  y: number,
  width: number,
  height: number,
  paper: number,
  painter: Painter,
): void {
  const rows = Math.min(height, (BAND_PIXELS / width) | 0);
  const pen = newGraphics(width, rows, 16, band);
  setOrientation(ACCESS_BY_ROWS);
  openWindow(x, x + width - 1, y, y + height - 1);
  for (let done = 0; done < height; done += rows) {
    painter(pen.setColor(paper).fillRect(0, 0, width, rows), 0, -done);
    send(new Uint8Array(band.buffer, 0, Math.min(rows, height - done) * width * 2));
  }
  setOrientation(ACCESS_BY_COLUMNS);
}

export function openTiles(sheet: TileSheet, wanted?: string): TilePainter {
  const height = sheet.tileHeight;
  const tiles: Bytes[] = [];
  const tileOf = (code: number): Bytes => tiles[code];
  (wanted || sheet.codes)
    .split("")
    .forEach((letter) => (tiles[letter.charCodeAt(0)] = tileAt(sheet, sheet.codes.indexOf(letter))));
  return (codes, x, y) => {
    openWindow(y, y + height - 1, x, WIDTH - 1);
    send([].map.call(codes, tileOf) as Bytes[]);
  };
}

function firstVisibleRun({ runs, edge }: TiledStamp, y: number): number {
  let index = 0;
  while (y + runs[index + RUN_TOP] < edge) index += RUN_BYTES;
  return index;
}

/**
 * The body of `openWindow` is repeated here to save a call, since this loop is most of what a falling piece
 * costs. @hot
 */
function stampTiled(tiled: TiledStamp, x: number, y: number, pixels?: Bytes): void {
  const { runs } = tiled;
  let index = y < tiled.edge ? firstVisibleRun(tiled, y) : 0;
  let at;
  if (HAS_OFFSET) {
    x += OFFSET_X;
    y += OFFSET_Y;
  }
  if ((tiled.count = runs[index]))
    do {
      send(SET_INNER_RANGE, commandPin);
      if (Y_FITS_A_BYTE) send(0, (at = y + runs[++index]), 0, at + tiled.lastLine);
      else send((at = y + runs[++index]) >> 8, at, (at += tiled.lastLine) >> 8, at);
      send(SET_OUTER_RANGE, commandPin);
      send((at = x + runs[++index]) >> 8, at, LAST_COLUMN_HIGH, LAST_COLUMN_LOW);
      send(WRITE_PIXELS, commandPin);
      send(pixels || tiled);
    } while ((tiled.count = runs[++index]));
}

export const stamp = stampTiled as (shape: Stamp, x: number, y: number, pixels?: Bytes) => void;

/** There is nothing to send, because each drawing call has already sent its pixels. */
export function present(): void {}
