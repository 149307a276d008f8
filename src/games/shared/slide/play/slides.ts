// Animates a move. The rules have already made it, so a pause cannot lose it. Only its picture takes time.
import { after, CLICK_TUNE, GAME_TIMER_A, MONO, playTune, present, fill } from "espruino-arcade/game";
import { columns, gap, tiles } from "../rules/board";
import { nextMove } from "../rules/hint";
import {
  arrow,
  art,
  background,
  drawGap,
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
/** The tile that is sliding, where it is shown, and how far its next step takes it. */
let tile: number;
let x: number;
let y: number;
let stepX: number;
let stepY: number;
/** The whole way from its old cell to its new one, in pixels. */
let wayX: number;
let wayY: number;

/** @hot */
function drawStep(): void {
  // This clears the strip that the tile leaves behind.
  fill(
    stepX < 0 ? x + tileWidth + stepX : x,
    stepY < 0 ? y + tileHeight + stepY : y,
    Math.abs(stepX) || tileWidth,
    Math.abs(stepY) || tileHeight,
    background,
  );
  drawTile(tile, (x += stepX), (y += stepY));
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
  stepX = wayX - stepX;
  stepY = wayY - stepY;
  drawStep();
  // Hints go on for as long as the player follows them.
  if (arrow < NO_ARROW) setArrow(nextMove());
  if (arrow < NO_ARROW || art) drawGap();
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
  stepX = (wayX = ((cell - gap) % columns) * pitchX) >> 1;
  stepY = (wayY = wayX ? 0 : cell > gap ? pitchY : -pitchY) >> 1;
  after(GAME_TIMER_A, HALF_WAY_MS, land);
  drawStep();
}

export function forgetSlide(): void {
  isSliding = false;
}
