// The rules take each move at once, so none is lost to a pause. Its picture waits its turn here.
import { after, cancel, GAME_TIMER_A } from "../../platform/clock";
import { fill } from "../../platform/screen";
import type { Direction } from "../rules/board";
import { background, cellX, cellY, drawTile, pitchX, pitchY, tileHeight, tileWidth } from "./board-view";

const FRAMES = 4;
const FRAME_MS = 25;

/** One frame's step, and the strip that the tile leaves behind, from the tile's corner. */
type Motion = [stepX: number, stepY: number, left: number, top: number, right: number, bottom: number];
type Slide = [tile: number, to: number, direction: Direction];

/** By direction. */
let motions: Motion[];
let cameToRest: () => void;
/** The first is on its way. */
export let slides: Slide[];
let motion: Motion;
let tile: number;
let x: number;
let y: number;

/** Drops any slides that have not been shown. `onRest` is called whenever the last that was waiting has landed. */
export function resetSlides(onRest: () => void): void {
  const stepX = (pitchX / FRAMES) | 0;
  const stepY = (pitchY / FRAMES) | 0;
  // What does not divide into steps goes to the first.
  const restX = pitchX % FRAMES;
  const restY = pitchY % FRAMES;
  const right = tileWidth - 1;
  const bottom = tileHeight - 1;
  motions = [
    [-stepX, 0, tileWidth - stepX, 0, right + restX, bottom],
    [stepX, 0, -restX, 0, stepX - 1, bottom],
    [0, -stepY, 0, tileHeight - stepY, right, bottom + restY],
    [0, stepY, 0, -restY, right, stepY - 1],
  ];
  cameToRest = onRest;
  slides = [];
  cancel(GAME_TIMER_A);
}

/** @hot */
function drawStep(stepsLeft: number): void {
  fill(x + motion[2], y + motion[3], motion[4] - motion[2] + 1, motion[5] - motion[3] + 1, background);
  drawTile(tile, (x += motion[0]), (y += motion[1]));
  if (stepsLeft) after(GAME_TIMER_A, FRAME_MS, drawStep, stepsLeft - 1);
  else land();
}

/** @hot */
function startSlide(slide: Slide): void {
  tile = slide[0];
  motion = motions[slide[2]];
  x = cellX[slide[1]] - FRAMES * motion[0];
  y = cellY[slide[1]] - FRAMES * motion[1];
  drawStep(FRAMES - 1);
}

function land(): void {
  slides.shift();
  if (slides.length) startSlide(slides[0]);
  else cameToRest();
}

/** @hot */
export function showSlide(slide: Slide): void {
  if (slides.push(slide) === 1) startSlide(slide);
}
