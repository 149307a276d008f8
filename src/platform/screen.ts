import { fill, write } from "#display";
import { HAS_FRAME } from "./device.const";
import { widthOf } from "./font";

export { fill, openTiles, paint, present, stamp, write } from "#display";
/** The names under which games have these two, which check nothing. */
export { fill as quickFill, write as quickLabel } from "#display";
export type { DrawTiles, Stamp, Tiles } from "#display";

export type Area = [x: number, y: number, width: number, height: number];
/** A place for a line of text. At a `scale` of 1 the text is 8 pixels high, and at 2 it is 16. */
export type Box = [...Area, paper: number, ink: number, scale: number];
/** An area in one colour, or a box with its text. */
export type Part = [...Area, colour: number] | [...Box, text: string];

// Places in an area, a box or a part.
export const BOX_X = 0;
export const BOX_Y = 1;
export const BOX_WIDTH = 2;
export const BOX_HEIGHT = 3;
export const BOX_PAPER = 4;
export const BOX_INK = 5;
export const BOX_SCALE = 6;
const PLAIN_PART_BYTES = 10;

/** While a game repaints only what a window covered, this is that window's area. */
let exposed: Area | undefined;

export function setExposed(area: Area | undefined): void {
  exposed = area;
}

function fillExposed(part: Uint16Array, area: Area): void {
  const x = Math.max(part[BOX_X], area[BOX_X]);
  const y = Math.max(part[BOX_Y], area[BOX_Y]);
  const width = Math.min(part[BOX_X] + part[BOX_WIDTH], area[BOX_X] + area[BOX_WIDTH]) - x;
  const height = Math.min(part[BOX_Y] + part[BOX_HEIGHT], area[BOX_Y] + area[BOX_HEIGHT]) - y;
  if (width > 0 && height > 0) fill(x, y, width, height, part[BOX_PAPER]);
}

/** Whether `Game.draw` has to paint this area. `label` and `drawScene` check that by themselves. @hot */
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

/** As `label` in clipped.ts describes it. @hot */
export function label(box: Box, text: string | number, before?: string | number): void {
  let width = box[BOX_WIDTH];
  const needed = widthOf(text);
  const scale = needed * box[BOX_SCALE] > width ? 1 : box[BOX_SCALE];
  let x = box[BOX_X];
  if (before !== undefined)
    x += (width >> 1) - ((width = Math.min(width, Math.max(needed, widthOf(before)) * box[BOX_SCALE])) >> 1);
  if (width > 0 && (HAS_FRAME || !exposed || needsPaint(box)))
    write(x, box[BOX_Y], width, box[BOX_HEIGHT], box[BOX_PAPER], box[BOX_INK], scale, text);
}

/** Paints what `makeScene` made. */
export function drawScene(scene: string): void {
  const textsAt = 1 + scene.charCodeAt(0) * PLAIN_PART_BYTES;
  const { buffer } = E.toUint8Array(scene.slice(1, textsAt));
  for (let at = 1; at < textsAt; at += PLAIN_PART_BYTES) {
    const part = new Uint16Array(buffer, at - 1, PLAIN_PART_BYTES / 2);
    if (HAS_FRAME || !exposed) fill.apply(0, part as never);
    else fillExposed(part, exposed);
  }
  const texts: Part[] = JSON.parse(scene.substr(textsAt));
  while (texts.length) {
    const text = texts.pop() as Part;
    if (HAS_FRAME || needsPaint(text)) write.apply(0, text as never);
  }
}

/** Gives minutes and seconds, such as "1:05". */
export function formatTime(ms: number): string {
  return ((ms / 60000) | 0) + ":" + ("0" + (((ms / 1000) | 0) % 60)).substr(-2);
}
