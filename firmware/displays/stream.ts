// The draw layer for a screen that is too large for RAM. Pixels go straight to a window of the controller, column
// by column. That way tiles in a row simply follow one another, and text of any width is the start of one buffer.
// This file opens the windows, and sends ready bytes. band.ts draws whatever is not ready.
import type { Stamp, TiledStamp, DrawTiles, Tiles } from "#display";
import { HEIGHT, WIDTH } from "../../src/platform/device.const";
import { tileAt } from "../../src/platform/tiles";
import { readSetup } from "../files";
import { DC, HAS_OFFSET, OFFSET_X, OFFSET_Y, PAYS_PER_TRANSACTION, SPI_BUS } from "../wiring.const";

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

/** What the two ranges need added to reach the glass, on a controller that has more memory than that. */
let innerOffset: number;
let outerOffset: number;

/** `paint` leaves this set, because the next thing to be drawn is often another area of it. */
export let isByRows: boolean;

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
export function openWindow(
  innerFirst: number,
  innerLast: number,
  outerFirst: number,
  outerLast: number,
): void {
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
