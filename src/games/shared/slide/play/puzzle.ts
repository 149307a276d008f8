// What the buttons do, from the first move to the celebration.
import {
  defer,
  DOWN,
  everySecond,
  HAS_FRAME,
  NO_REPEAT,
  OK,
  playTime,
  runPlayClock,
  TOUCH,
  X,
  Y,
  type Finish,
} from "espruino-arcade/game";
import { gap, isSolved, lastCell } from "../rules/board";
import { nextMove } from "../rules/hint";
import { future, history, markHinted, move, moves, score, undo } from "../rules/round";
import { arrow, drawBoard, drawGap, setArrow, showsGoal } from "../view/board-view";
import { CELEBRATION_MS, flashUntil } from "../view/celebration";
import { NO_ARROW } from "../view/layout.const";
import { drawMoves, drawTime } from "../view/panel";
import { finishSlide, isSliding, onLanding, showSlide } from "./slides";

let finish: Finish;

export function onSolved(callback: Finish): void {
  finish = callback;
}

function celebrate(): void {
  const end = Date.now() + CELEBRATION_MS;
  const ms = playTime();
  finish("Solved!", true, { score: score(ms), details: [moves, (ms / 1000) | 0] });
  defer(() => {
    drawMoves();
    if (!HAS_FRAME) drawBoard(true);
    flashUntil(end);
  });
}

/** The clock starts as the first tile lands, so that the first press has no more to do than any other. */
function startClock(): void {
  onLanding(finishSlide);
  finishSlide();
  runPlayClock(true);
  everySecond(drawTime);
}

function hint(): void {
  markHinted();
  setArrow(nextMove());
  drawGap();
  drawMoves();
}

/** @hot */
export function press(button: number): number {
  const cell = gap;
  if (isSliding) finishSlide();
  // A peek lasts while OK is held. A finger that was held down would be in the way, so a tap turns it on and
  // off.
  if (showsGoal || button === OK) drawBoard(button === OK && !(TOUCH && showsGoal));
  if (button <= DOWN ? move(button) : button === X && undo()) {
    if (arrow < NO_ARROW && button !== arrow) setArrow(NO_ARROW);
    if (gap === lastCell && isSolved()) celebrate();
    else showSlide(cell);
  } else if (button === Y) hint();
  return NO_REPEAT;
}

/** Making the move that was taken back last keeps those after it, so a redo is only that move. */
export function redoMove(): void {
  if (future) press(+future[0]);
}

export function release(button: number): void {
  if (button === OK && showsGoal) drawBoard(false);
}

export function canAct(button: number): boolean {
  return !isSolved() && (button === Y || !!history);
}

export function run(): void {
  // A pause may have come in the middle of a slide, or of a peek that a tap began.
  finishSlide();
  release(OK);
  const clockWaits = !moves && !future;
  onLanding(clockWaits ? startClock : finishSlide);
  // An old save can be from the moment at which the last tile slid home.
  if (isSolved()) celebrate();
  else if (clockWaits) runPlayClock(false);
  else everySecond(drawTime);
}
