// The rules take each move at once, so none is lost to a pause. Only its picture takes time.
import { after, cancel, GAME_TIMER_A } from "../../platform/clock";
import { MONO } from "../../platform/device.const";
import { fill, present } from "../../platform/screen";
import { CLICK_TUNE, playTune } from "../../platform/sound";
import { gap, tiles } from "../rules/board";
import { nextMove } from "../rules/hint";
import {
  arrow,
  background,
  drawGap,
  drawTile,
  leftOf,
  setArrow,
  showsPicture,
  tileHeight,
  tileWidth,
  topOf,
} from "../view/board-view";
import { NO_ARROW } from "../view/layout.const";
import { drawMoves } from "../view/panel";

const FRAMES = 3;
const FRAME_MS = 30;

/** The tile that is on its way: how many frames it has yet to be shown in, where it is, and where it will land. */
export let framesLeft: number;
let tile: number;
let x: number;
let y: number;
let toX: number;
let toY: number;

/** Hints go on for as long as the player follows them. */
function land(): void {
  if (arrow < NO_ARROW) setArrow(nextMove());
  if (arrow < NO_ARROW || showsPicture) drawGap();
  // The columns between the tile and the figures need not be sent.
  if (MONO) present();
  drawMoves();
  playTune(CLICK_TUNE);
}

/** Takes the first of so many even steps to the tile's cell. @hot */
function drawStep(steps: number): void {
  const stepX = ((toX - x) / steps) | 0;
  const stepY = ((toY - y) / steps) | 0;
  // The strip that the tile leaves behind.
  fill(
    stepX < 0 ? x + tileWidth + stepX : x,
    stepY < 0 ? y + tileHeight + stepY : y,
    Math.abs(stepX) || tileWidth,
    Math.abs(stepY) || tileHeight,
    background,
  );
  drawTile(tile, (x += stepX), (y += stepY));
  if ((framesLeft = steps - 1)) after(GAME_TIMER_A, FRAME_MS, drawStep, framesLeft);
  else land();
}

/** Shows the move that has just left `cell` filled. @hot */
export function showSlide(cell: number): void {
  tile = tiles[cell];
  x = leftOf(gap);
  y = topOf(gap);
  toX = leftOf(cell);
  toY = topOf(cell);
  drawStep(FRAMES);
}

/** Lands a tile that is on its way, so that no press has to wait for it. */
export function finishSlide(): void {
  cancel(GAME_TIMER_A);
  if (framesLeft) drawStep(1);
}

export function forgetSlide(): void {
  framesLeft = 0;
}
