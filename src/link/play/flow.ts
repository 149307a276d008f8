// What the game does by itself: dealing, looking for an open pair, counting down and ending. Long work is
// cut into slices, and presses are heard between them.
import { after, everySecond, GAME_TIMER_A, playTime } from "../../platform/clock";
import type { Finish } from "../../platform/game";
import { NO_CELL, pairs } from "../rules/board";
import { cursor, selected } from "../rules/choice";
import { dealPair, startDeal, undealt } from "../rules/deal";
import { payForHint, score, scoreTimeLeft, secondsLeft } from "../rules/score";
import { openFirst, openSecond, pairIsOpen, restartSearch, search } from "../rules/search";
import { drawBoard, showShuffling } from "../view/board-view";
import { drawStatus, showNote, showScore, showTime } from "../view/status";
import { animateSelected, highlight } from "./highlight";

const WORK_TIMER = GAME_TIMER_A;
const PAIRS_PER_SLICE = 3;
const SEARCH_EFFORT = 30;
/** Time to read the word, before the tiles change. */
const SHUFFLE_WORD_MS = 700;

let finish: Finish;
let hintIsWanted: boolean;

export function onFinish(callback: Finish): void {
  finish = callback;
}

/** The next step of the game's own work, in place of any that was due. */
export function later(step: () => void, ms?: number): void {
  after(WORK_TIMER, ms || 1, step);
}

export function draw(): void {
  drawStatus();
  drawBoard();
}

function countDown(): void {
  showTime();
  if (pairs && !secondsLeft(playTime())) finish("Time is up", false, [score]);
}

/** Selects one tile of the open pair and puts the cursor on the other, as soon as the search has one. */
export function hint(): void {
  hintIsWanted = !pairIsOpen;
  if (hintIsWanted || (selected === openFirst && cursor === openSecond)) return;
  payForHint();
  highlight(openSecond, openFirst);
  showNote("-10s");
  countDown();
}

function win(): void {
  scoreTimeLeft(playTime());
  showScore();
  finish("Cleared!", true, [score]);
}

function dealSlice(): void {
  for (let count = PAIRS_PER_SLICE; count-- && undealt;) dealPair();
  if (!undealt) drawBoard();
  later(work);
}

function reshuffle(): void {
  highlight(cursor, NO_CELL);
  startDeal(pairs);
  restartSearch();
  showShuffling();
  later(work, SHUFFLE_WORD_MS);
}

export function work(): void {
  if (!pairs) win();
  else if (undealt) dealSlice();
  else if (!pairIsOpen) later(search(SEARCH_EFFORT) ? work : reshuffle);
  else if (hintIsWanted) hint();
}

export function run(): void {
  hintIsWanted = false;
  everySecond(countDown);
  animateSelected();
  later(work);
}
