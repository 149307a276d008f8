// The draw layer for a screen that is too large for RAM. Pixels go straight to a window of the controller, column
// by column. That way tiles in a row simply follow one another, and text of any width is the start of one buffer.
import type { Painter, Stamp, TiledStamp, DrawTiles, Tiles } from "#display";
import { HEIGHT, WIDTH } from "../../src/platform/device.const";
import { tileAt } from "../../src/platform/tiles";
import { useFont } from "../../src/platform/font";
import { readSetup } from "../files";
import {
  BAND_PIXELS,
  DC,
  HAS_OFFSET,
  OFFSET_X,
  OFFSET_Y,
  PAYS_PER_TRANSACTION,
  SPI_BUS,
  SWATCH_IS_BAND,
  SWATCH_PIXELS,
  SWATCH_SHIFT,
} from "../wiring.const";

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

const TOP_EDGE = 1;
// A run of a tiled stamp is its count of tiles, its top edge and its left edge.
const FIRST_RUN = 2;
const RUN_TOP = 1;
const RUN_BYTES = 3;

/**
 * Writes to the bus. If DC is the last argument, it is low during that write, which marks the bytes as a
 * command.
 */
export const send: SpiBus["write"] = SPI_BUS.write.bind(SPI_BUS);
/** A command with its arguments bound, so that they need not be looked up at each call. */
const command = (code: number): (() => void) =>
  (SPI_BUS.write as (...data: unknown[]) => void).bind(SPI_BUS, code, DC);
const startInnerRange = command(SET_INNER_RANGE);
const startOuterRange = command(SET_OUTER_RANGE);
const startPixels = command(WRITE_PIXELS);
const startOrientation = command(SET_ORIENTATION);

const joinBytes = E.toString;
/** Sends the four bytes of a range. */
const sendRange = PAYS_PER_TRANSACTION
  ? (firstHigh: number, first: number, lastHigh: number, last: number): void =>
      send(joinBytes(firstHigh, first, lastHigh, last))
  : send;

export const [ACCESS_BY_ROWS, ACCESS_BY_COLUMNS, INVERSION] = readSetup().panel as number[];

const newGraphics = Graphics.createArrayBuffer;
const band = { msb: true, buffer: new ArrayBuffer(BAND_PIXELS * 2) };

/** What the two ranges need added to reach the glass, on a controller that has more memory than that. */
let innerOffset: number;
let outerOffset: number;

/** `paint` leaves this set, because the next thing to be drawn is often another area of it. */
let isByRows: boolean;

/**
 * Tiles and stamps leave the outer range open to the right edge. This is its first column, which need not be sent again,
 * or -1 after any other window.
 */
let openLeft = -1;

export function setOrientation(orientation: number): void {
  isByRows = orientation === ACCESS_BY_ROWS;
  if (HAS_OFFSET) {
    innerOffset = isByRows ? OFFSET_X : OFFSET_Y;
    outerOffset = OFFSET_X + OFFSET_Y - innerOffset;
  }
  startOrientation();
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
  startInnerRange();
  sendRange(innerFirst >> 8, innerFirst, innerLast >> 8, innerLast);
  startOuterRange();
  openLeft = -1;
  sendRange(outerFirst >> 8, outerFirst, outerLast >> 8, outerLast);
  startPixels();
}

/** This is kept close at hand, because Espruino looks for a built-in name only after it has tried all of ours. */
const ByteView = Uint8Array;

const swatch = newGraphics(SWATCH_PIXELS, 1, 16, SWATCH_IS_BAND ? band : { msb: true });
const setSwatchColour = swatch.setColor.bind(swatch);
const fillSwatch = swatch.fillRect.bind(swatch, 0, 0);
let swatchColour = 0;

/**
 * Sends a swatch of the colour over and over. The last one overruns the window and wraps round, which
 * does no harm when all is one colour. @hot
 */
export function fill(x: number, y: number, width: number, height: number, colour: number): void {
  if (isByRows) setOrientation(ACCESS_BY_COLUMNS);
  openWindow(y, y + height - 1, x, x + width - 1);
  if (SWATCH_IS_BAND) {
    // Equal parts overrun the least.
    const count = ((width * height - 1) / BAND_PIXELS + 1) | 0;
    const lastPixel = ((width * height - 1) / count) | 0;
    setSwatchColour(colour);
    fillSwatch(lastPixel, 0);
    send({ data: new ByteView(band.buffer, 0, 2 * lastPixel + 2), count });
  } else {
    if (colour !== swatchColour) {
      setSwatchColour((swatchColour = colour));
      fillSwatch(SWATCH_PIXELS, 0);
    }
    send({ data: swatch.buffer, count: ((width * height - 1) >> SWATCH_SHIFT) + 1 });
  }
}

/** Its methods are bound, so that they need not be found at each call. */
type TextPen = [
  height: number,
  scale: number,
  setColor: Graphics["setColor"],
  fillRect: Graphics["fillRect"],
  drawString: Graphics["drawString"],
];
const PEN_HEIGHT = 0;
const PEN_SCALE = 1;

/** The last two are kept, because a game often goes to and fro between its pieces and its figures. */
let textPens: (TextPen | undefined)[] = [];
// The parts of the pen in use, and how many columns of the band it may draw in.
let penHeight: number;
let penScale: number;
let setColor: Graphics["setColor"];
let fillRect: Graphics["fillRect"];
let drawString: Graphics["drawString"];
let penColumns: number;

function makePen(height: number, scale: number): TextPen {
  const pen = useFont(newGraphics(height, (BAND_PIXELS / height) | 0, 16, band).setRotation(3, true), scale);
  return [height, scale, pen.setColor.bind(pen), pen.fillRect.bind(pen), pen.drawString.bind(pen)];
}

function takePen(height: number, scale: number): void {
  let pen = textPens[1];
  if (!pen || pen[PEN_HEIGHT] !== height || pen[PEN_SCALE] !== scale) pen = makePen(height, scale);
  textPens = [pen, textPens[0]];
  [penHeight, penScale, setColor, fillRect, drawString] = pen;
  // The pen's last column is not used, because Espruino drops a glyph that starts there.
  penColumns = (BAND_PIXELS / height - 1) | 0;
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
  if (height !== penHeight || scale !== penScale) takePen(height, scale);
  if (isByRows) setOrientation(ACCESS_BY_COLUMNS);
  openWindow(y, y + height - 1, x, x + width - 1);
  do {
    const columns = width - done < penColumns ? width - done : penColumns;
    setColor(paper);
    fillRect(0, 0, columns, height);
    setColor(ink);
    drawString(text, (width >> 1) - done, ((height + 1) >> 1) - scale * 4);
    send(new ByteView(band.buffer, 0, columns * height * 2));
    done += columns;
  } while (done < width);
}

/** A pen over the start of the band, and the bytes that it draws in. */
type Canvas = [pen: Graphics, bytes: Uint8Array];
const PEN = 0;
const BYTES = 1;
const MOST_CANVASES = 6;
/** By size. A moving sprite has the same few areas painted over and over. */
let canvases: Record<number, Canvas | undefined> = {};

export function dropCanvases(): void {
  canvases = {};
}

function makeCanvas(width: number, rows: number): Canvas {
  const pen = newGraphics(width, rows, 16, band);
  if (Object.keys(canvases).length >= MOST_CANVASES) dropCanvases();
  // Espruino finds an object's own method in half the time that a call takes.
  Object.assign(pen, { drawImage: pen.drawImage, setColor: pen.setColor, fillRect: pen.fillRect });
  return (canvases[(rows << 9) | width] = [pen, new Uint8Array(band.buffer, 0, rows * width * 2)]);
}

/**
 * This alone sends its pixels row by row, because Espruino scales an image correctly only on a buffer that is
 * not rotated. @hot
 */
export function paint(
  x: number,
  y: number,
  width: number,
  height: number,
  paper: number | undefined,
  painter: Painter,
): void {
  const rows = width * height > BAND_PIXELS ? (BAND_PIXELS / width) | 0 : height;
  const canvas = canvases[(rows << 9) | width] || makeCanvas(width, rows);
  let top = 0;
  if (!isByRows) setOrientation(ACCESS_BY_ROWS);
  openWindow(x, x + width - 1, y, y + height - 1);
  do {
    painter(
      paper === undefined ? canvas[PEN] : canvas[PEN].setColor(paper).fillRect(0, 0, width, rows),
      0,
      top,
    );
    send(height < rows ? new Uint8Array(band.buffer, 0, height * width * 2) : canvas[BYTES]);
    top -= rows;
  } while ((height -= rows) > 0);
}

export const textPen = useFont;

function openToRight(x: number): void {
  startOuterRange();
  sendRange(x >> 8, (openLeft = x), LAST_COLUMN_HIGH, LAST_COLUMN_LOW);
}

export function openTiles(sheet: Tiles, wanted?: string): DrawTiles {
  const lastLine = sheet.height - 1;
  const tiles: Bytes[] = [];
  const tileOf = (code: number): Bytes => tiles[code];
  (wanted || sheet.codes)
    .split("")
    .forEach((letter) => (tiles[letter.charCodeAt(0)] = tileAt(sheet, sheet.codes.indexOf(letter))));
  return (codes, x, y) => {
    if (isByRows) setOrientation(ACCESS_BY_COLUMNS);
    if (HAS_OFFSET) {
      x += OFFSET_X;
      y += OFFSET_Y;
    }
    startInnerRange();
    if (Y_FITS_A_BYTE) sendRange(0, y, 0, y + lastLine);
    else sendRange(y >> 8, y, (y += lastLine) >> 8, y);
    if (x !== openLeft) openToRight(x);
    startPixels();
    send(codes.length === 1 ? tiles[codes[0]] : ([].map.call(codes, tileOf) as Bytes[]));
  };
}

function firstVisibleRun(runs: Uint8Array, y: number): number {
  let index = FIRST_RUN;
  while (y + runs[index + RUN_TOP] < runs[TOP_EDGE]) index += RUN_BYTES;
  return index;
}

/**
 * The window is opened in place to save a call, since this loop is most of what a falling piece
 * costs. @hot
 */
function stampTiled(tiled: TiledStamp, x: number, y: number, pixels?: Bytes): void {
  const { runs } = tiled;
  let index = y < runs[TOP_EDGE] ? firstVisibleRun(runs, y) : FIRST_RUN;
  let at;
  if (isByRows) setOrientation(ACCESS_BY_COLUMNS);
  if (HAS_OFFSET) {
    x += OFFSET_X;
    y += OFFSET_Y;
  }
  if ((tiled.count = runs[index]))
    do {
      startInnerRange();
      if (Y_FITS_A_BYTE) sendRange(0, (at = y + runs[++index]), 0, at + tiled.lastLine);
      else sendRange((at = y + runs[++index]) >> 8, at, (at += tiled.lastLine) >> 8, at);
      if ((at = x + runs[++index]) !== openLeft) {
        startOuterRange();
        sendRange(at >> 8, (openLeft = at), LAST_COLUMN_HIGH, LAST_COLUMN_LOW);
      }
      startPixels();
      send(pixels || tiled);
    } while ((tiled.count = runs[++index]));
}

export const stamp = stampTiled as (shape: Stamp, x: number, y: number, pixels?: Bytes) => void;

/** There is nothing to send, because each drawing call has already sent its pixels. */
export function present(): void {}
