// Drawing that may reach past the edge of the screen, and may fall between pixels. The drivers allow neither.
import { HEIGHT, WIDTH } from "./device.const";
import {
  BOX_HEIGHT,
  BOX_PAPER,
  BOX_WIDTH,
  BOX_X,
  BOX_Y,
  fill as quickFill,
  label as quickLabel,
  paint as quickPaint,
} from "./screen";
import type { Area, Box, Painter } from "./screen";
import { spriteHeight, spriteWidth, type Sprite } from "./sprite";

/** The whole pixels of an area that lie on the screen, if there are any. */
function clip(x: number, y: number, width: number, height: number): Area | undefined {
  const left = Math.max(0, Math.floor(x));
  const top = Math.max(0, Math.floor(y));
  const right = Math.min(WIDTH, Math.floor(x + width));
  const bottom = Math.min(HEIGHT, Math.floor(y + height));
  return right > left && bottom > top ? [left, top, right - left, bottom - top] : undefined;
}

/** Fills an area with a colour. */
export function fill(x: number, y: number, width: number, height: number, colour: number): void {
  const area = clip(x, y, width, height);
  if (area) quickFill(area[BOX_X], area[BOX_Y], area[BOX_WIDTH], area[BOX_HEIGHT], colour);
}

/** Fills the box, and centres a line of text in it. Text that is too wide for the box's scale is drawn small. */
export function label(box: Box, text: string | number): void {
  const area = clip(box[BOX_X], box[BOX_Y], box[BOX_WIDTH], box[BOX_HEIGHT]);
  if (area) quickLabel(area.concat(box.slice(BOX_PAPER)) as Box, text);
}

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
  painter: Painter,
): void {
  const area = clip(x, y, width, height);
  if (area)
    quickPaint(area[BOX_X], area[BOX_Y], area[BOX_WIDTH], area[BOX_HEIGHT], paper, (pen, left, top) =>
      painter(pen, left + Math.floor(x) - area[BOX_X], top + Math.floor(y) - area[BOX_Y]),
    );
}

/** Draws a sprite with its top left corner at `x`, `y`. Its transparent pixels take the colour `paper`. */
export function drawSprite(sprite: Sprite, x: number, y: number, paper: number): void {
  // This does not go through `paint`, because two more calls would be too many for Pixl.js's stack.
  const area = clip(x, y, spriteWidth(sprite), spriteHeight(sprite));
  if (area)
    quickPaint(area[BOX_X], area[BOX_Y], area[BOX_WIDTH], area[BOX_HEIGHT], paper, (pen, left, top) =>
      pen.drawImage(sprite, left + Math.floor(x) - area[BOX_X], top + Math.floor(y) - area[BOX_Y]),
    );
}
