// What the buttons do, from the first move to the celebration.
import { OK, X } from "../../platform/buttons";
import { after, everySecond, GAME_TIMER_B, playTime } from "../../platform/clock";
import { TOUCH } from "../../platform/device.const";
import type { Finish } from "../../platform/game";
import { CLICK_TUNE, playTune } from "../../platform/sound";
import { gap, isSolved, tiles } from "../rules/board";
import { nextMove } from "../rules/hint";
import { markHinted, move, moves, score, undo } from "../rules/round";
import { drawBoard, drawFrame, drawGap } from "../view/board-view";
import { FLASHES } from "../view/layout.const";
import { NO_ARROW } from "../view/marks.const";
import { drawMoves, drawTime } from "../view/panel";
import { resetSlides, showSlide, slides } from "../view/slides";

const FLASH_COUNT = 8;
const FLASH_MS = 100;

let finish: Finish;
export let peeking: boolean;
/** The hint on show. Hints go on for as long as the player follows them. */
let arrow = NO_ARROW;
let wantsHint: boolean;

export function onSolved(callback: Finish): void {
  finish = callback;
}

/** Skips any slides that have not been shown yet. */
export function showBoard(peek: boolean): void {
  resetSlides(comeToRest);
  peeking = peek;
  wantsHint = false;
  arrow = NO_ARROW;
  drawBoard(peek || isSolved());
  drawMoves();
}

function flashFrame(count: number): void {
  drawFrame(FLASHES[count % FLASHES.length]);
  if (count) after(GAME_TIMER_B, FLASH_MS, () => flashFrame(count - 1));
}

function celebrate(): void {
  const ms = playTime();
  finish("Solved!", true, [score(ms), moves, (ms / 1000) | 0]);
  showBoard(false);
  drawTime();
  flashFrame(FLASH_COUNT);
}

function comeToRest(): void {
  if (isSolved()) return celebrate();
  if (wantsHint) arrow = nextMove();
  drawGap(arrow);
  drawMoves();
  playTune(CLICK_TUNE);
}

function takeBack(): void {
  const to = gap;
  const direction = undo();
  if (direction === undefined) return;
  wantsHint = false;
  arrow = NO_ARROW;
  showSlide([tiles[to], to, direction]);
}

function hint(): void {
  markHinted();
  wantsHint = true;
  if (!slides.length) comeToRest();
}

/** @hot */
function slideTile(direction: number): void {
  const to = gap;
  if (!move(direction)) return;
  wantsHint = direction === arrow;
  arrow = NO_ARROW;
  showSlide([tiles[to], to, direction]);
}

function pressAction(button: number): void {
  // A finger cannot hold a peek and still see, so a tap turns it on and off.
  if (button === OK) showBoard(!(TOUCH && peeking));
  else {
    if (peeking) showBoard(false);
    (button < OK ? slideTile : button === X ? takeBack : hint)(button);
  }
}

/** @hot */
export function press(button: number): number {
  if (!isSolved()) (button < OK && !peeking ? slideTile : pressAction)(button);
  return 0;
}

export function release(button: number): void {
  if (button === OK && peeking) showBoard(false);
}

export function run(): void {
  // It may have been paused while its last tile was still sliding.
  if (isSolved()) celebrate();
  else everySecond(drawTime);
}
