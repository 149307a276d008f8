// Draws areas, text and pictures for stream.ts, in a small buffer that is sent as often as it takes.
import type { Painter } from "#display";
import { useFont } from "../../src/platform/font";
import { BAND_PIXELS, SWATCH_IS_BAND, SWATCH_PIXELS, SWATCH_SHIFT } from "../wiring.const";
import { ACCESS_BY_COLUMNS, ACCESS_BY_ROWS, isByRows, openWindow, send, setOrientation } from "./stream";

const newGraphics = Graphics.createArrayBuffer;
const band = { msb: true, buffer: new ArrayBuffer(BAND_PIXELS * 2) };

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
