import { fill, write } from "#display";
import { HAS_FRAME } from "./device.const";
import { widthOf } from "./font";

export { fill, openTiles, paint, present, stamp, write } from "#display";
export type { Painter, Run, Sprite, TilePainter, TileSheet } from "#display";

export type Area = [x: number, y: number, width: number, height: number];
/** A place for a line of text. */
export type Box = [...Area, paper: number, ink: number, scale: number];
/** An area in one colour, or a box with its text. */
export type Part = [...Area, colour: number] | [...Box, text: string];

// Places in all three.
export const BOX_X = 0;
export const BOX_Y = 1;
export const BOX_WIDTH = 2;
export const BOX_HEIGHT = 3;
export const BOX_PAPER = 4;
const BOX_INK = 5;
const BOX_SCALE = 6;
const PART_TEXT = 7;

/** While the shell has a game repaint only what a window covered, that window's area. */
let exposed: Area | undefined;

export function setExposed(area: Area | undefined): void {
  exposed = area;
}

/** `place` cut down to the exposed area. Its width or height is then 0 or less if none of it is exposed. */
function cutToExposed(place: number[]): number[] {
  const cut = place.slice();
  for (let start = BOX_X; exposed && start <= BOX_Y; start++) {
    const length = start + BOX_WIDTH;
    cut[start] = Math.max(place[start], exposed[start]);
    cut[length] = Math.min(place[start] + place[length], exposed[start] + exposed[length]) - cut[start];
  }
  return cut;
}

/** Whether `Game.draw` has to paint this area. `label` and `drawScene` ask by themselves. @hot */
export function needsPaint(place: Area | Box | Part): boolean {
  return (
    HAS_FRAME ||
    !exposed ||
    (place[BOX_X] < exposed[BOX_X] + exposed[BOX_WIDTH] &&
      place[BOX_Y] < exposed[BOX_Y] + exposed[BOX_HEIGHT] &&
      place[BOX_X] + place[BOX_WIDTH] > exposed[BOX_X] &&
      place[BOX_Y] + place[BOX_HEIGHT] > exposed[BOX_Y])
  );
}

/** Fills the box, and centres the text in it. Text that is too wide for the box's scale is drawn small. @hot */
export function label(box: Box, text: string | number): void {
  const width = box[BOX_WIDTH];
  const scale = widthOf(text) * box[BOX_SCALE] > width ? 1 : box[BOX_SCALE];
  if (HAS_FRAME || !exposed || needsPaint(box))
    write(box[BOX_X], box[BOX_Y], width, box[BOX_HEIGHT], box[BOX_PAPER], box[BOX_INK], scale, text);
}

/** As `label`, for a box that shows `before`. It paints only as wide as the two texts are. @hot */
export function relabel(box: Box, text: string | number, before: string | number): void {
  const scale = box[BOX_SCALE];
  const width = Math.max(widthOf(text), widthOf(before)) * scale;
  const x = box[BOX_X] + (box[BOX_WIDTH] >> 1) - (width >> 1);
  if (width > box[BOX_WIDTH]) label(box, text);
  else if (width) write(x, box[BOX_Y], width, box[BOX_HEIGHT], box[BOX_PAPER], box[BOX_INK], scale, text);
}

/** Paints what `packScene` made. */
export function drawScene(scene: string): void {
  scene.split("\n").forEach((line) => {
    const part: Part = JSON.parse(line);
    if (!HAS_FRAME && !needsPaint(part)) return;
    if (part[PART_TEXT]) write.apply(0, part as never);
    else fill.apply(0, (!HAS_FRAME && exposed ? cutToExposed(part as number[]) : part) as never);
  });
}

/** As 1:05. */
export function formatTime(ms: number): string {
  return ((ms / 60000) | 0) + ":" + ("0" + (((ms / 1000) | 0) % 60)).substr(-2);
}

/**
 * `drawImage`'s options for a scale of 1, 2, 4 or 8. Pico and Pixl.js take the cosine of 0 to be 0.99995,
 * which makes a whole scale skip a pixel; one just under it is exact on every board.
 * Only for the large screen: Espruino clips a scaled image in the wrong place on a frame that is turned.
 */
export function zoom(times: number): { scale: number } {
  return { scale: times - 0.001 };
}
