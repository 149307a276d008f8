// The draw layer for screens that are held whole in memory.
import type { Painter, Stamp, DrawTiles, Tiles } from "#display";
import { BLACK, HEIGHT, MONO, WHITE, WIDTH } from "../../src/platform/device.const";
import { tileAt } from "../../src/platform/tiles";
import { scaledHeight, useFont } from "../../src/platform/font";
import { FRAME_IS_SWAPPED, HAS_OWN_FRAME, IS_PAGED } from "../wiring.const";

function makeFrame(): Graphics {
  const pixels = IS_PAGED
    ? Graphics.createArrayBuffer(128, 64, 1, { msb: false, vertical_byte: true })
    : Graphics.createArrayBuffer(64, 128, 1, { msb: false });
  return FRAME_IS_SWAPPED ? pixels.setRotation(3, true) : pixels;
}

/** We hold an external display's frame in the order that its controller takes. A built-in screen has its own. */
export const frame = HAS_OWN_FRAME ? makeFrame() : g;

// These methods are bound once, because finding a method costs more than calling it.
const setColor = frame.setColor.bind(frame);
const fillRect = frame.fillRect.bind(frame);
const drawString = frame.drawString.bind(frame);
export const stamp = frame.drawImage.bind(frame) as (shape: Stamp, x: number, y: number) => void;

/** What the frame's font was last set to: the text font at this scale, or this sheet of tiles. */
let font: number | Tiles | undefined;
// A glyph's blank pixels take the background colour, which another program may have left set.
if (MONO) frame.setBgColor(BLACK).setFontAlign(0, -1);

/** @hot */
export function fill(x: number, y: number, width: number, height: number, colour: number): void {
  setColor(colour);
  // Espruino would sort the corners of an empty area, and paint two columns or rows.
  if (width >= 1 && height >= 1) fillRect(x, y, x + width - 1, y + height - 1);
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
  if (font !== scale) textPen(frame, scale);
  setColor(paper);
  fillRect(x, y, x + width - 1, y + height - 1);
  setColor(ink);
  drawString(text, x + (width >> 1), y + ((height + 1) >> 1) - scale * 4);
}

/** @hot */
export function paint(
  x: number,
  y: number,
  width: number,
  height: number,
  paper: number | undefined,
  painter: Painter,
): void {
  if (MONO || paper !== undefined) fill(x, y, width, height, paper as number);
  painter(frame.setClipRect(x, y, x + width - 1, y + height - 1), x, y);
  frame.setClipRect(0, 0, WIDTH - 1, HEIGHT - 1);
}

/** The frame is the only canvas. */
export function dropCanvases(): void {}

export const textPen = (pen: Graphics, scale: number): Graphics => useFont(pen, (font = scale));

/**
 * Mono tiles are the glyphs of a font, so a row of them takes one call.
 */
function openGlyphs(sheet: Tiles): DrawTiles {
  const firstCode = sheet.codes.charCodeAt(0);
  const scale = sheet.scale || 1;
  const height = scaledHeight(sheet.height / scale, scale);
  return (codes, x, y, ink) => {
    if (font !== sheet)
      frame.setFontCustom((font = sheet).packed, firstCode, sheet.size, height).setFontAlign(-1, -1);
    setColor(ink === BLACK ? BLACK : WHITE);
    drawString(E.toString(codes), x, y, ink === undefined);
  };
}

/** A row of images takes longer to put together than to draw, so up to this many rows are kept for reuse. */
const MOST_KEPT_ROWS = 24;

/**
 * Espruino draws an image that follows a zero byte in a text, so a row of colour tiles also takes one call.
 * It centres such images on the font's height.
 */
function openImages(sheet: Tiles): DrawTiles {
  const images: string[] = [];
  const imageOf = (code: number): string => images[code];
  let rows: Record<string, string> = {};
  let rowsMade = 0;

  function makeRow(codes: Uint8Array | number[], key: string): string {
    if (!(rowsMade++ % MOST_KEPT_ROWS)) rows = {};
    const row = "\0" + [].map.call(codes, imageOf).join("\0");
    return (rows[key] = row);
  }

  sheet.codes.split("").forEach((code, index) => (images[code.charCodeAt(0)] = tileAt(sheet, index)));
  return (codes, x, y) => {
    if (codes.length < 2) return stamp(images[codes[0]], x, y);
    // Espruino would take a key of digits alone for a 32-bit number.
    const key = E.toString("#", codes);
    if (font !== sheet) frame.setFontCustom("", 0, 1, (font = sheet).height).setFontAlign(-1, -1);
    drawString(rows[key] || makeRow(codes, key), x, y);
  };
}

export const openTiles: (sheet: Tiles) => DrawTiles = MONO ? openGlyphs : openImages;
