// What the game does by itself: dealing, looking for an open pair, counting down and ending.
import { after, everySecond, GAME_TIMER_D, playTime } from "../../platform/clock";
import type { Finish } from "../../platform/game";
import { dropJobs, soon } from "../jobs";
import { NO_CELL, pairs } from "../rules/board";
import { cursor, selected } from "../rules/choice";
import { dealPair, startDeal, undealt } from "../rules/deal";
import { payForHint, score, secondsLeft } from "../rules/score";
import { openFirst, openSecond, pairIsOpen, restartSearch, search } from "../rules/search";
import { drawBoard, drawPath, redrawCell, showShuffling } from "../view/board-view";
import { PATH, TABLE } from "../view/layout.const";
import { drawStatus, showNote, showTime } from "../view/status";
import { animateSelected, highlight } from "./highlight";

/** Holds up the work while there is a path to see or a word to read. */
const LOOK_TIMER = GAME_TIMER_D;
const PATH_MS = 200;
const SHUFFLE_WORD_MS = 700;
const PAIRS_PER_SLICE = 4;
const SEARCH_EFFORT = 20;

let finish: Finish;
let hintIsWanted: boolean;
let shownPath: number[] | undefined;

export function onFinish(callback: Finish): void {
  finish = callback;
}

export function draw(): void {
  drawStatus();
  drawBoard();
}

function countDown(): void {
  // The last pair stops the clock at the time that earned the bonus.
  if (pairs) showTime();
  if (!secondsLeft(playTime())) soon(() => pairs && finish("Time is up!", false, [score]));
}

/** Selects one tile of the open pair and puts the cursor on the other, as soon as the search has one. */
export function hint(): void {
  hintIsWanted = !pairIsOpen;
  if (hintIsWanted || (selected === openFirst && cursor === openSecond)) return;
  payForHint();
  highlight(openSecond, openFirst);
  showNote("-10s");
  soon(countDown);
}

function dealSlice(): void {
  for (let count = PAIRS_PER_SLICE; count-- && undealt;) dealPair();
  if (!undealt) soon(drawBoard);
  soon(work);
}

function reshuffle(): void {
  highlight(cursor, NO_CELL);
  startDeal(pairs);
  restartSearch();
  soon(showShuffling);
  after(LOOK_TIMER, SHUFFLE_WORD_MS, () => soon(work));
}

/** One slice of whatever is to be done. It puts itself in line again while there is more. */
function work(): void {
  if (shownPath) return;
  if (!pairs) finish("Cleared!", true, [score]);
  else if (undealt) dealSlice();
  else if (pairIsOpen) {
    if (hintIsWanted) hint();
  } else if (search(SEARCH_EFFORT)) soon(work);
  else reshuffle();
}

function erasePath(): void {
  if (!shownPath) return;
  drawPath(shownPath, TABLE);
  [shownPath[0], shownPath[3], cursor].forEach(redrawCell);
  shownPath = undefined;
  soon(work);
}

export function showPath(path: number[]): void {
  erasePath();
  drawPath((shownPath = path), PATH);
  after(LOOK_TIMER, PATH_MS, erasePath);
}

export function run(): void {
  hintIsWanted = false;
  shownPath = undefined;
  dropJobs();
  everySecond(() => soon(countDown));
  animateSelected();
  soon(work);
}
