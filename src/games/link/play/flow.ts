// What the game does by itself: dealing, looking for an open pair, counting down and ending.
import {
  after,
  drawScene,
  everySecond,
  GAME_TIMER_A,
  HAS_ARROWS,
  LARGE,
  playTime,
  type Finish,
} from "espruino-arcade/game";
import { FIRST_CELL, NO_CELL, pairs } from "../rules/board";
import { cursor, selected } from "../rules/choice";
import { dealSlice, startDeal, undealt } from "../rules/deal";
import { FIRST_TILE, SECOND_TILE } from "../rules/path";
import { HINT_SECONDS, payForHint, score, secondsLeft, takeBackPoints } from "../rules/score";
import { openFirst, openSecond, pairIsOpen, search } from "../rules/search";
import { forgetHistory, hasGravity, isUntimed } from "../rules/variants";
import { drawBoard, drawCell, drawPath } from "../view/board-view";
import { DECOR_SCENE, PATH, TABLE, TABLE_SCENE } from "../view/layout.const";
import { showScore, showTime } from "../view/status";
import { animateSelected, highlight } from "./highlight";

/**
 * This timer spaces out the slices of work. It waits longer while there is a path to see or a word to read.
 */
const WORK_TIMER = GAME_TIMER_A;
const PATH_MS = 200;
const SHUFFLE_WORD_MS = 700;
/** How much of the search one slice does, counted in cells passed. */
const SEARCH_EFFORT = 20;

let finish: Finish;
let hintIsWanted: boolean;
let shownPath: number[] | undefined;

export function onFinish(callback: Finish): void {
  finish = callback;
}

export function draw(paused?: boolean): void {
  drawScene(DECOR_SCENE);
  showTime();
  showScore();
  if (LARGE && paused) drawScene(TABLE_SCENE);
  else drawBoard();
}

export function stop(): void {
  drawScene(TABLE_SCENE);
  showScore();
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
  if (!canHint()) return showScore("Late");
  // Without a timer a hint costs nothing, but it still ends the chain.
  if (isUntimed) takeBackPoints(0);
  else payForHint();
  highlight(openSecond, openFirst);
  showScore(isUntimed ? "" : "-10s");
  showTime();
}

/**
 * Does one short slice of dealing or searching, so that a press never waits long, and sets a timer for the
 * next slice if there is more to do. It also ends the game when the tiles or the time have run out.
 */
function work(): void {
  let wait = 1;
  if (undealt) {
    dealSlice();
    if (!undealt) drawBoard();
  } else if (!pairs || (!isUntimed && !secondsLeft(playTime()))) {
    showScore();
    return finish(pairs ? "Time is up!" : "Cleared!", !pairs, { score });
  } else if (pairIsOpen) {
    if (hintIsWanted) hint();
    return;
  } else if (!search(SEARCH_EFFORT)) {
    startDeal(pairs);
    forgetHistory();
    highlight(HAS_ARROWS ? cursor : NO_CELL, NO_CELL);
    drawBoard();
    wait = SHUFFLE_WORD_MS;
  }
  after(WORK_TIMER, wait, work);
}

/** Draws a cell and all above it, whose tiles have fallen. */
function drawColumn(cell: number): void {
  for (; cell >= FIRST_CELL; cell -= 16) drawCell(cell);
}

export function erasePath(): void {
  if (!shownPath) return;
  drawPath(shownPath, TABLE);
  (hasGravity ? drawColumn : drawCell)(shownPath[FIRST_TILE]);
  (hasGravity ? drawColumn : drawCell)(shownPath[SECOND_TILE]);
  drawCell(cursor);
  shownPath = undefined;
  after(WORK_TIMER, 1, work);
}

export function showPath(newPath: number[]): void {
  erasePath();
  drawPath((shownPath = newPath), PATH);
  after(WORK_TIMER, PATH_MS, erasePath);
}

function countDown(): void {
  // Once the last pair has gone, the clock keeps showing the time that earned the bonus.
  if (pairs) showTime();
  if (!secondsLeft(playTime()) && !shownPath) work();
}

export function run(): void {
  hintIsWanted = false;
  shownPath = undefined;
  if (!isUntimed) everySecond(countDown);
  animateSelected();
  after(WORK_TIMER, 1, work);
}
