// Animates a move. The rules have already made it, so a pause cannot lose it. Only its picture takes time.
import { after, CLICK_TUNE, GAME_TIMER_A, MONO, playTune, present, quickFill } from "espruino-arcade/game";
import { columns, gap, tiles } from "../rules/board";
import { nextMove } from "../rules/hint";
import {
  arrow,
  art,
  background,
  markGap,
  drawTile,
  boardX,
  boardY,
  pitchX,
  pitchY,
  setArrow,
  tileHeight,
  tileWidth,
} from "../view/board-view";
import { NO_ARROW } from "../view/layout.const";
import { drawMoves } from "../view/panel";
import { HOME_TUNE } from "./sounds.const";

/** A tile is shown half way for this long, and then in its cell. */
const HALF_WAY_MS = 45;

export let isSliding: boolean;
/** The tile that is sliding, and where it is shown. */
let tile: number;
let x: number;
let y: number;
/** Whether it slides along a row, and the whole way from its old cell to its new one in pixels. */
let isSideways: boolean;
let way: number;

/** Moves the tile on by `step` pixels, and clears the strip that it leaves behind. @hot */
function drawStep(step: number): void {
  if (isSideways) {
    quickFill(step < 0 ? x + tileWidth + step : x, y, step < 0 ? -step : step, tileHeight, background);
    x += step;
  } else {
    quickFill(x, step < 0 ? y + tileHeight + step : y, tileWidth, step < 0 ? -step : step, background);
    y += step;
  }
  drawTile(tile, x, y);
}

/**
 * Puts a sliding tile into its cell. A press calls this early, and so never has to wait for the animation.
 * @hot
 */
export function finishSlide(): void {
  if (!isSliding) return;
  isSliding = false;
  // The figures are drawn before the tile, so that the tiles' font is still set at the next press.
  drawMoves();
  // Sending the figures by themselves saves sending the columns between them and the tile.
  if (MONO) present();
  drawStep(way - (way >> 1));
  // Hints go on for as long as the player follows them.
  if (arrow < NO_ARROW) setArrow(nextMove());
  if (arrow < NO_ARROW || art) markGap();
  playTune(tiles[tile] === tile ? HOME_TUNE : CLICK_TUNE);
}

let land: () => void;

/** Says what is called when a slide has run its time. That must call `finishSlide`. */
export function onLanding(callback: () => void): void {
  land = callback;
}

/** Shows the move that has just filled `cell`. @hot */
export function showSlide(cell: number): void {
  isSliding = true;
  tile = tiles[cell];
  // The bodies of `leftOf` and `topOf` are repeated here, so that the first frame does not wait for two
  // calls.
  x = boardX + (gap % columns) * pitchX;
  y = boardY + ((gap / columns) | 0) * pitchY;
  way = ((cell - gap) % columns) * pitchX;
  isSideways = way !== 0;
  if (!way) way = cell > gap ? pitchY : -pitchY;
  after(GAME_TIMER_A, HALF_WAY_MS, land);
  drawStep(way >> 1);
}

export function forgetSlide(): void {
  isSliding = false;
}
