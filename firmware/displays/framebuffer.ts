// The draw layer for screens that are held whole in memory.
import type { Painter, Sprite, TilePainter, TileSheet } from "#display";
import { BLACK, HEIGHT, MONO, WHITE, WIDTH } from "../../src/platform/device.const";
import { ALIGN_CENTRE, useFont } from "../../src/platform/font";
import { HAS_OWN_FRAME } from "../wiring.const";

/** Our own is held column by column, so that any stretch of columns goes to the display in one transfer. */
export const frame = HAS_OWN_FRAME
  ? Graphics.createArrayBuffer(HEIGHT, WIDTH, 1, { msb: false }).setRotation(3, true)
  : g;

// Bound, because finding a method costs more than calling it.
const setColor = frame.setColor.bind(frame);
const fillRect = frame.fillRect.bind(frame);
const drawString = frame.drawString.bind(frame);
export const stamp = frame.drawImage.bind(frame) as (sprite: Sprite, x: number, y: number) => void;

/** The scale of text or the sheet of tiles that the frame's font was last set to. */
let font: number | TileSheet | undefined;
// A glyph's blank pixels take the background colour, which another program may have left set.
if (MONO) frame.setBgColor(BLACK).setFontAlign(ALIGN_CENTRE, -1);

/** @hot */
export function fill(x: number, y: number, width: number, height: number, colour: number): void {
  setColor(colour);
  fillRect(x, y, x + width - 1, y + height - 1);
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
  if (font !== scale) useFont(frame, (font = scale), ALIGN_CENTRE);
  setColor(paper);
  fillRect(x, y, x + width - 1, y + height - 1);
  setColor(ink);
  drawString(text, x + (width >> 1), y + ((height + 1) >> 1) - scale * 4);
}

export function paint(
  x: number,
  y: number,
  width: number,
  height: number,
  paper: number,
  painter: Painter,
): void {
  fill(x, y, width, height, paper);
  painter(frame.setClipRect(x, y, x + width - 1, y + height - 1), x, y);
  frame.setClipRect(0, 0, WIDTH - 1, HEIGHT - 1);
  useFont(frame, (font = 1), ALIGN_CENTRE);
}

/** Mono tiles are the glyphs of a font, so a row of them takes one call. Like all text, it is placed by its middle. */
function openGlyphs(sheet: TileSheet): TilePainter {
  const firstCode = sheet.codes.charCodeAt(0);
  return (codes, x, y, ink) => {
    if (font !== sheet) frame.setFontCustom((font = sheet).data, firstCode, sheet.size, sheet.height);
    setColor(ink === BLACK ? BLACK : WHITE);
    drawString(E.toString(codes), x + ((codes.length * sheet.width) >> 1), y, ink === undefined);
  };
}

export function tileAt({ data, size }: TileSheet, index: number): string {
  return data.substr(index * (size as number), size as number);
}

function openImages(sheet: TileSheet): TilePainter {
  const { width } = sheet;
  const images: string[] = [];
  sheet.codes.split("").forEach((code, index) => (images[code.charCodeAt(0)] = tileAt(sheet, index)));
  return (codes, x, y) => {
    x -= width;
    codes.forEach((code) => stamp(images[code], (x += width), y));
  };
}

export const openTiles: (sheet: TileSheet) => TilePainter = MONO ? openGlyphs : openImages;
