// The rules take each move at once, so none is lost to a pause. Only its picture takes time.
import { after, GAME_TIMER_A } from "../../../platform/clock";
import { MONO } from "../../../platform/device.const";
import { fill, present } from "../../../platform/screen";
import { CLICK_TUNE, playTune } from "../../../platform/sound";
import { columns, gap, tiles } from "../rules/board";
import { nextMove } from "../rules/hint";
import {
  arrow,
  background,
  drawGap,
  drawTile,
  boardX,
  boardY,
  pitchX,
  pitchY,
  setArrow,
  showsPicture,
  tileHeight,
  tileWidth,
} from "../view/board-view";
import { NO_ARROW } from "../view/layout.const";
import { drawMoves } from "../view/panel";

/** A tile is shown half way for this long, and then in its cell. */
const HALF_WAY_MS = 45;

export let isSliding: boolean;
/** The tile that is on its way, where it is, and its step. */
let tile: number;
let x: number;
let y: number;
let stepX: number;
let stepY: number;
/** From its old cell to its new one. */
let wayX: number;
let wayY: number;

/** @hot */
function drawStep(): void {
  // The strip that the tile leaves behind.
  fill(
    stepX < 0 ? x + tileWidth + stepX : x,
    stepY < 0 ? y + tileHeight + stepY : y,
    Math.abs(stepX) || tileWidth,
    Math.abs(stepY) || tileHeight,
    background,
  );
  drawTile(tile, (x += stepX), (y += stepY));
}

/** Lands a tile that is on its way. A press does this early, and so never has to wait. @hot */
export function finishSlide(): void {
  if (!isSliding) return;
  isSliding = false;
  // The figures go first, which leaves the tiles' font ready for the next press.
  drawMoves();
  // The columns between the figures and the tile need not be sent.
  if (MONO) present();
  stepX = wayX - stepX;
  stepY = wayY - stepY;
  drawStep();
  // Hints go on for as long as the player follows them.
  if (arrow < NO_ARROW) setArrow(nextMove());
  if (arrow < NO_ARROW || showsPicture) drawGap();
  playTune(CLICK_TUNE);
}

/** Shows the move that has just filled `cell`. @hot */
export function showSlide(cell: number): void {
  isSliding = true;
  tile = tiles[cell];
  // As `leftOf` and `topOf`, without two calls ahead of the first frame.
  x = boardX + (gap % columns) * pitchX;
  y = boardY + ((gap / columns) | 0) * pitchY;
  stepX = (wayX = ((cell - gap) % columns) * pitchX) >> 1;
  stepY = (wayY = wayX ? 0 : cell > gap ? pitchY : -pitchY) >> 1;
  after(GAME_TIMER_A, HALF_WAY_MS, finishSlide);
  drawStep();
}

export function forgetSlide(): void {
  isSliding = false;
}
