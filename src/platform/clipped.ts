// Drawing that may reach past the edge of the screen, and may fall between pixels. The drivers allow that only in
// `fill` and `write`, and only where there is a frame.
import { textPen } from "#display";
import { HAS_FRAME, HEIGHT, WIDTH } from "./device.const";
import { widthOf } from "./font";
import {
  BOX_HEIGHT,
  BOX_PAPER,
  BOX_WIDTH,
  BOX_X,
  BOX_Y,
  fill as fillOnScreen,
  label as labelOnScreen,
  paint as paintOnScreen,
} from "./screen";
import type { Area, Box } from "./screen";
import { spriteHeight, spriteWidth, type Sprite } from "./sprite";

/** What a painter draws with. A rectangle and a line include both of their corners. */
export interface Pen {
  setColor(colour: number): Pen;
  drawImage(sprite: Sprite, x: number, y: number): Pen;
  fillRect(x1: number, y1: number, x2: number, y2: number): Pen;
  drawRect(x1: number, y1: number, x2: number, y2: number): Pen;
  drawLine(x1: number, y1: number, x2: number, y2: number): Pen;
  drawCircle(x: number, y: number, radius: number): Pen;
  fillCircle(x: number, y: number, radius: number): Pen;
}

/** Nearly every area is, and this is much quicker than `clip`. `|` drops fractions, and keeps any minus sign. @hot */
function isWhollyOnScreen(x: number, y: number, width: number, height: number): boolean {
  return (
    (x | y | (width - 1) | (height - 1) | (WIDTH - x - width) | (HEIGHT - y - height)) >= 0 &&
    !(x % 1 || y % 1 || width % 1 || height % 1)
  );
}

/** The whole pixels of an area that lie on the screen, if there are any. */
function clip(x: number, y: number, width: number, height: number): Area | undefined {
  const left = Math.max(0, Math.floor(x));
  const top = Math.max(0, Math.floor(y));
  const right = Math.min(WIDTH, Math.floor(x + width));
  const bottom = Math.min(HEIGHT, Math.floor(y + height));
  return right > left && bottom > top ? [left, top, right - left, bottom - top] : undefined;
}

/** @hot */
function fillClipped(x: number, y: number, width: number, height: number, colour: number): void {
  if (isWhollyOnScreen(x, y, width, height)) return fillOnScreen(x, y, width, height, colour);
  const area = clip(x, y, width, height);
  if (area) fillOnScreen(area[BOX_X], area[BOX_Y], area[BOX_WIDTH], area[BOX_HEIGHT], colour);
}

/** @hot */
function labelClipped(box: Box, text: string | number, before?: string | number): void {
  if (isWhollyOnScreen(box[BOX_X], box[BOX_Y], box[BOX_WIDTH], box[BOX_HEIGHT]))
    return labelOnScreen(box, text, before);
  const area = clip(box[BOX_X], box[BOX_Y], box[BOX_WIDTH], box[BOX_HEIGHT]);
  if (area) labelOnScreen(area.concat(box.slice(BOX_PAPER)) as Box, text);
}

/** Fills an area with a colour. */
export const fill = HAS_FRAME ? fillOnScreen : fillClipped;

/**
 * Fills the box, and centres a line of text in it. Text that is too wide for the box's scale is drawn small. If you give
 * the text that the box showed `before`, only as much is painted as the wider of the two takes.
 */
export const label = HAS_FRAME ? labelOnScreen : labelClipped;

/**
 * Fills an area with `paper`, and lets `painter` draw on it without flicker. Use it for things that overlap. It is the
 * slowest way to draw, so keep the area small.
 */
export function paint(
  x: number,
  y: number,
  width: number,
  height: number,
  paper: number,
  painter: (pen: Pen, left: number, top: number) => void,
): void {
  if (isWhollyOnScreen(x, y, width, height)) return paintOnScreen(x, y, width, height, paper, painter);
  const area = clip(x, y, width, height);
  if (area)
    paintOnScreen(area[BOX_X], area[BOX_Y], area[BOX_WIDTH], area[BOX_HEIGHT], paper, (pen, left, top) =>
      painter(pen, left + Math.floor(x) - area[BOX_X], top + Math.floor(y) - area[BOX_Y]),
    );
}

/** In a painter, draws a line of text in the pen's colour, with its top left corner at `x`, `y`. */
export function drawText(pen: Pen, text: string | number, x: number, y: number, scale?: number): void {
  textPen(pen as Graphics, (scale ||= 1)).drawString(text, Math.floor(x) + ((widthOf(text) * scale) >> 1), y);
}

/** Draws a sprite with its top left corner at `x`, `y`. Its transparent pixels take the colour `paper`. */
export function drawSprite(sprite: Sprite, x: number, y: number, paper: number): void {
  // This does not go through `paint`, because two more calls would be too many for Pixl.js's stack.
  const area = clip(x, y, spriteWidth(sprite), spriteHeight(sprite));
  if (area)
    paintOnScreen(area[BOX_X], area[BOX_Y], area[BOX_WIDTH], area[BOX_HEIGHT], paper, (pen, left, top) =>
      pen.drawImage(sprite, left + Math.floor(x) - area[BOX_X], top + Math.floor(y) - area[BOX_Y]),
    );
}
