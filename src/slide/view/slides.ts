// The rules take each move at once, so none is lost to a pause. Its picture waits its turn here.
import { after, cancel, GAME_TIMER_A } from "../../platform/clock";
import { paint } from "../../platform/screen";
import { background, drawTile, tileHeight, tileWidth, xOf, yOf } from "./board-view";

const FRAMES = 4;
const FRAME_MS = 25;

type Slide = [tile: number, from: number, to: number, landed: () => void];

/** The first is on its way. */
let queue: Slide[] = [];
let framesLeft: number;
let x: number;
let y: number;
let endX: number;
let endY: number;

function drawFrame(): void {
  const stepX = ((endX - x) / framesLeft) | 0;
  const stepY = ((endY - y) / framesLeft) | 0;
  // Only the strip that the tile leaves is cleared.
  paint(
    stepX < 0 ? x + tileWidth + stepX : x,
    stepY < 0 ? y + tileHeight + stepY : y,
    Math.abs(stepX) || tileWidth,
    Math.abs(stepY) || tileHeight,
    background,
  );
  drawTile(queue[0][0], (x += stepX), (y += stepY));
  if (--framesLeft) after(GAME_TIMER_A, FRAME_MS, drawFrame);
  else land();
}

function startSlide(slide: Slide): void {
  x = xOf(slide[1]);
  y = yOf(slide[1]);
  endX = xOf(slide[2]);
  endY = yOf(slide[2]);
  framesLeft = FRAMES;
  drawFrame();
}

function land(): void {
  const landed = queue[0][3];
  queue.shift();
  if (queue.length) startSlide(queue[0]);
  else landed();
}

/** `landed` is called only if no other slide is waiting by then. */
export function showSlide(slide: Slide): void {
  if (queue.push(slide) === 1) startSlide(slide);
}

export const isSliding = (): boolean => queue.length > 0;

export function dropSlides(): void {
  cancel(GAME_TIMER_A);
  queue = [];
}
