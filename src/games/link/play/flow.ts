// What the game does by itself: dealing, looking for an open pair, counting down and ending.
import {
  after,
  everySecond,
  GAME_TIMER_A,
  HAS_ARROWS,
  LARGE,
  playMusic,
  playTime,
  playTune,
  type Finish,
} from "espruino-arcade/game";
import { FIRST_CELL, NO_CELL, pairs } from "../rules/board";
import { cursor, selected } from "../rules/choice";
import { dealSlice, startDeal, undealt } from "../rules/deal";
import { FIRST_TILE, SECOND_TILE } from "../rules/path";
import { HINT_SECONDS, payForHint, secondsLeft, takeBackPoints } from "../rules/score";
import { openFirst, openSecond, pairIsOpen, search } from "../rules/search";
import { forgetHistory, hasGravity, isUntimed } from "../rules/variants";
import { clearTable, drawBoard, drawCell, drawFalling, drawPath } from "../view/board-view";
import { PATH, TABLE } from "../view/layout.const";
import { drawPanel, showNote, showStatus, showTime } from "../view/status";
import { drawSoon, forgetStrokes, strokes } from "../view/strokes";
import { animateSelected, highlight } from "./highlight";
import { resultOfRound } from "./result";
import { HINT_TUNE, LANDING_TUNE, MUSIC, REFUSAL_TUNE, SHUFFLE_TUNE, TICK_TUNE } from "./sounds.const";

/**
 * This timer spaces out the slices of work. It waits longer while there is a path to see or a word to read.
 */
const WORK_TIMER = GAME_TIMER_A;
const PATH_MS = 200;
/** A fall is shown in steps. The share of its way that is left shrinks ever faster. */
const FALL_STEPS = 4;
const FALL_STEP_MS = 30;
const SHUFFLE_WORD_MS = 700;
/** How much of the search one slice does, counted in cells passed. */
const SEARCH_EFFORT = 20;

let finish: Finish;
let hintIsWanted: boolean;
let shownPath: number[] | undefined;

export function onFinish(callback: Finish): void {
  finish = callback;
}

export function stop(): void {
  clearTable();
  showStatus();
}

export function draw(paused?: boolean): void {
  drawPanel();
  if (LARGE && paused) clearTable();
  else drawBoard();
}

/** A hint may not use up the time that is left. */
export function canHint(): boolean {
  return isUntimed || secondsLeft(playTime()) > HINT_SECONDS;
}

/**
 * Selects one tile of the open pair, and puts the cursor on the other. If no open pair is known yet, the hint
 * is given as soon as one is found.
 */
export function hint(): void {
  hintIsWanted = !pairIsOpen || undealt > 0;
  if (hintIsWanted || (selected === openFirst && cursor === openSecond)) return;
  playTune(canHint() ? HINT_TUNE : REFUSAL_TUNE);
  if (!canHint()) return showNote("Late");
  // Without a timer a hint costs nothing, but it still ends the chain.
  if (isUntimed) takeBackPoints(0);
  else payForHint();
  highlight(openSecond, openFirst);
  drawSoon(showTime);
  drawSoon(showNote, isUntimed ? "" : "-10s");
}

/**
 * Does one short slice of dealing or searching, so that a press never waits long, and sets a timer for the
 * next slice if there is more to do. It also ends the game when the tiles or the time have run out.
 */
function work(): void {
  let wait = 1;
  if (strokes.length) return after(WORK_TIMER, wait, work);
  if (undealt) {
    dealSlice();
    if (!undealt) drawBoard();
  } else if (!pairs || (!isUntimed && !secondsLeft(playTime()))) {
    showStatus();
    return finish(pairs ? "Time is up!" : "Cleared!", !pairs, resultOfRound());
  } else if (pairIsOpen) {
    if (hintIsWanted) hint();
    return;
  } else if (!search(SEARCH_EFFORT)) {
    startDeal(pairs);
    forgetHistory();
    highlight(HAS_ARROWS ? cursor : NO_CELL, NO_CELL);
    drawBoard();
    showStatus();
    playTune(SHUFFLE_TUNE);
    wait = SHUFFLE_WORD_MS;
  }
  after(WORK_TIMER, wait, work);
}

/** Draws the cell that a tile has left, and under gravity all above it, whose tiles have fallen. */
function showGap(cell: number): void {
  if (hasGravity) for (; cell >= FIRST_CELL; cell -= 16) drawCell(cell);
  else drawSoon(drawCell, cell);
}

export function erasePath(): void {
  if (!shownPath) return;
  drawPath(shownPath, TABLE);
  showGap(shownPath[FIRST_TILE]);
  showGap(shownPath[SECOND_TILE]);
  drawSoon(drawCell, cursor);
  shownPath = undefined;
  after(WORK_TIMER, 1, work);
}

/** Shows a step of the fall that follows a pair. A press ends it early, through `erasePath`. */
function fall(step: number): void {
  const path = shownPath as number[];
  const upper = Math.min(path[FIRST_TILE], path[SECOND_TILE]);
  const lower = Math.max(path[FIRST_TILE], path[SECOND_TILE]);
  const share = 1 - (step * step) / (FALL_STEPS * FALL_STEPS);
  const shareColumn = !((upper ^ lower) & 15);
  if (step === FALL_STEPS) {
    playTune(LANDING_TUNE);
    return erasePath();
  }
  after(WORK_TIMER, FALL_STEP_MS, fall, step + 1);
  if (step === 1) drawPath(path, TABLE);
  drawFalling(lower, shareColumn ? upper : NO_CELL, share);
  if (!shareColumn) drawFalling(upper, NO_CELL, share);
}

function lightPath(): void {
  if (shownPath) drawPath(shownPath, PATH);
}

export function showPath(newPath: number[]): void {
  erasePath();
  shownPath = newPath;
  drawSoon(lightPath);
  after(WORK_TIMER, PATH_MS, hasGravity ? fall : erasePath, 1);
}

function countDown(): void {
  // Once the last pair has gone, the clock keeps showing the time that earned the bonus.
  if (pairs) showTime();
  if (pairs && !canHint()) playTune(TICK_TUNE);
  if (!secondsLeft(playTime()) && !shownPath) work();
}

export function run(): void {
  hintIsWanted = false;
  shownPath = undefined;
  forgetStrokes();
  if (!isUntimed) everySecond(countDown);
  animateSelected();
  playMusic(MUSIC);
  after(WORK_TIMER, 1, work);
}
