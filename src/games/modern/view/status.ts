// What Modern shows around the well: its figures, its previews, and a few words about the last clear.
import {
  after,
  everySecond,
  formatTime,
  GAME_TIMER_D,
  HAS_FRAME,
  NARROW,
  playTime,
  present,
} from "espruino-arcade/game";
import {
  clearedRows,
  drawPanels,
  lines,
  pileTop,
  queue,
  score,
  showPreview,
  showValue,
} from "../../shared/tetris";
import { FLOOR_ROW } from "../../shared/tetris/rules/well.const";
import {
  BONUS_VALUE,
  CALLOUT_VALUE,
  LEVEL_VALUE,
  LINES_VALUE,
  SCORE_VALUE,
} from "../../shared/tetris/view/places.const";
import { isRace, linesLeft, mode } from "../rules/mode";
import { held, lastSpin, PREVIEWS } from "../rules/modern";
import { hardStreak, level, streak } from "../rules/modern-score";
import { LONGEST_COMBO, PIECES, T_SPINS, tally, TETRISES } from "../rules/tally";

const CALLOUT_TIMER = GAME_TIMER_D;
const CALLOUT_MS = 1500;
/** The held piece's place in the layout comes after those of the next pieces. */
const HELD_PREVIEW = PREVIEWS;

let callout: string;
let bonus: string;

export function openStatus(): void {
  callout = bonus = "";
}

/** It is rounded to the nearest second, because the timer that shows it may be a little early or late. */
export const timeLeft = (): string => formatTime(Math.max(0, (mode.limitMs as number) - playTime()) + 500);

/** A narrow screen has room for one figure of four letters. The pause menu gives the rest. */
function briefly(): string | number {
  if (isRace) return linesLeft();
  if (mode.limitMs) return timeLeft();
  return score < 1e4 ? score : score < 1e6 ? ((score / 1e3) | 0) + "k" : ((score / 1e6) | 0) + "M";
}

export const showScore = (): void =>
  showValue(SCORE_VALUE, NARROW ? briefly() : isRace ? formatTime(playTime()) : score);

function showCallout(): void {
  showValue(CALLOUT_VALUE, callout);
  showValue(BONUS_VALUE, bonus);
}

function endCallout(): void {
  callout = bonus = "";
  showCallout();
}

export function showProgress(): void {
  showValue(LINES_VALUE, isRace ? linesLeft() : lines);
  showValue(LEVEL_VALUE, mode.limitMs ? timeLeft() : level());
}

export function showQueue(): void {
  showPreview(0, queue[0]);
  showPreview(1, queue[1]);
  showPreview(2, queue[2]);
}

export function showHeld(): void {
  showPreview(HELD_PREVIEW, held);
}

export function drawStatus(): void {
  drawPanels(isRace ? "Score" : mode.limitMs ? "Level" : "");
  showScore();
  showProgress();
  if (callout || bonus) showCallout();
  showQueue();
  showHeld();
}

export function runStatus(): void {
  if (callout || bonus) after(CALLOUT_TIMER, CALLOUT_MS, endCallout);
  if (isRace) everySecond(showScore);
}

export function announceLock(): void {
  const rows = clearedRows.length;
  callout =
    pileTop === FLOOR_ROW ? "All clear" : ["", "Mini spin", "T-spin"][lastSpin] || (rows > 3 ? "Tetris" : "");
  bonus = rows && hardStreak > 1 ? "B2B x1.5" : streak > 1 ? "Combo " + (streak - 1) : "";
  showProgress();
  if (HAS_FRAME) present();
  showCallout();
  if (callout || bonus) after(CALLOUT_TIMER, CALLOUT_MS, endCallout);
}

/** What the ending shows. */
export function figures(): string[] {
  // It is rounded here, because Espruino's toFixed would show 0.699 as 0.69.
  const perSecond = (((tally[PIECES] * 1e5) / Math.max(1000, playTime()) + 0.5) | 0) / 100;
  return [
    "Time " + formatTime(playTime()),
    "Tetrises " + tally[TETRISES],
    "Pieces " + tally[PIECES],
    "T-spins " + tally[T_SPINS],
    perSecond.toFixed(2) + " a sec",
    "Combo " + tally[LONGEST_COMBO],
  ];
}
