// What the buttons do, from the first move to the celebration.
import { OK, X } from "../../platform/buttons";
import { everySecond, playTime } from "../../platform/clock";
import { TOUCH } from "../../platform/device.const";
import { defer } from "../../platform/frame";
import type { Finish } from "../../platform/game";
import { CLICK_TUNE, playTune } from "../../platform/sound";
import { gap, isSolved, lastCell, tiles } from "../rules/board";
import { nextMove } from "../rules/hint";
import { markHinted, move, moves, score, undo } from "../rules/round";
import { drawBoard, drawGap } from "../view/board-view";
import { flash, FLASH_COUNT, SOLVED } from "../view/celebration";
import { NO_ARROW } from "../view/marks.const";
import { drawMoves, drawTime } from "../view/panel";
import { resetSlides, showSlide, slides } from "../view/slides";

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
  drawMoves();
  drawBoard(peek || isSolved());
}

function celebrate(): void {
  const ms = playTime();
  defer(() => flash(FLASH_COUNT));
  finish(SOLVED, true, [score(ms), moves, (ms / 1000) | 0]);
  showBoard(false);
  drawTime();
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

/** The presses that are not simply a move. */
function pressOther(button: number): void {
  // A finger cannot hold a peek and still see, so a tap turns it on and off.
  if (button === OK) return showBoard(!(TOUCH && peeking));
  if (peeking) showBoard(false);
  (button < OK ? press : button === X ? takeBack : hint)(button);
}

/** @hot */
export function press(button: number): number {
  const to = gap;
  if (to === lastCell && isSolved()) return 0;
  if (button >= OK || peeking) pressOther(button);
  else if (move(button)) {
    wantsHint = button === arrow;
    arrow = NO_ARROW;
    showSlide([tiles[to], to, button]);
  }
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
