// What the buttons do, from the first move to the celebration.
import {
  defer,
  DOWN,
  everySecond,
  formatTime,
  NO_REPEAT,
  OK,
  playMusic,
  playTime,
  playTune,
  runPlayClock,
  TOUCH,
  X,
  Y,
  type Finish,
} from "espruino-arcade/game";
import { gap, isSolved, lastCell, type Direction } from "../rules/board";
import { nextMove } from "../rules/hint";
import {
  directionOf,
  future,
  hinted,
  history,
  isInMidStep,
  joinLastMove,
  markHinted,
  move,
  moves,
  score,
  undo,
} from "../rules/round";
import { arrow, drawBoard, markGap, setArrow, showsGoal } from "../view/board-view";
import { CELEBRATION_MS, flashUntil } from "../view/celebration";
import { NO_ARROW } from "../view/layout.const";
import { drawMoves, drawTime } from "../view/panel";
import { draw } from "../view/screen";
import { finishSlide, isSliding, onLanding, showSlide } from "./slides";
import { HINT_TUNE, MUSIC, REFUSAL_TUNE } from "./sounds.const";

let finish: Finish;

export function onSolved(callback: Finish): void {
  finish = callback;
}

function celebrate(): void {
  const end = Date.now() + CELEBRATION_MS;
  const ms = playTime();
  const figures = ["Moves " + moves, "Time " + formatTime(ms)];
  if (hinted) figures.push("Hint: no score");
  finish("Solved!", true, { score: score(ms), details: [moves, (ms / 1000) | 0], figures, lingers: true });
  defer(draw);
  defer(() => flashUntil(end));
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
  markGap();
  drawMoves();
  playTune(HINT_TUNE);
}

/** Takes back one move, or all that one tap made. */
function undoStep(): void {
  do {
    const cell = gap;
    finishSlide();
    undo();
    setArrow(NO_ARROW);
    if (isSolved()) return celebrate();
    showSlide(cell);
  } while (TOUCH && history && isInMidStep());
}

/** For every press that slides no tile forwards. */
function pressOther(button: number): void {
  if (button === Y) hint();
  else if (button === X && history) undoStep();
  else if (button !== OK) playTune(REFUSAL_TUNE);
}

/** @hot */
export function press(button: number): number {
  const cell = gap;
  if (isSliding) finishSlide();
  // A peek lasts while OK is held. A finger that was held down would be in the way, so a tap turns it on and
  // off.
  if (showsGoal || button === OK) drawBoard(button === OK && !(TOUCH && showsGoal));
  if (button <= DOWN && move(button)) {
    if (arrow < NO_ARROW && button !== arrow) setArrow(NO_ARROW);
    if (gap === lastCell && isSolved()) celebrate();
    else showSlide(cell);
  } else pressOther(button);
  return NO_REPEAT;
}

/** Slides one more tile, as part of the last step. */
export function slideAlong(direction: Direction): void {
  const before = moves;
  press(direction);
  if (moves > before) joinLastMove();
}

/** Making the move that was taken back last keeps those after it, so a redo is only that move and any that belong to it. */
export function redoMove(): void {
  if (!future) return;
  const direction = directionOf(future[0]);
  press(direction);
  if (TOUCH) for (let left = future.length; left-- && isInMidStep() && !isSolved();) slideAlong(direction);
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
  if (isSolved()) return celebrate();
  if (clockWaits) runPlayClock(false);
  else everySecond(drawTime);
  playMusic(MUSIC);
}
