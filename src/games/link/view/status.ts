// The figures beside the board.
import {
  after,
  drawScene,
  formatTime,
  GAME_TIMER_C,
  label,
  LARGE,
  needsPaint,
  playTime,
  type Box,
} from "espruino-arcade/game";
import { pairs } from "../rules/board";
import { CHAIN_MS, score, secondsLeft } from "../rules/score";
import { canUndo, isUntimed } from "../rules/variants";
import {
  COUNTS_PAIRS,
  DECOR_SCENE,
  NO_UNDO_SCENE,
  NOTE_BOX,
  PAIRS_BOX,
  PANEL_AREA,
  SCORE_BOX,
  TIME_BOX,
  TIME_CAPTION_SCENE,
  UNDO_SCENE,
} from "./layout.const";

const NOTE_TIMER = GAME_TIMER_C;

type Shown = string | number | undefined;
let shownTime: Shown;
let shownScore: Shown;
let shownNote: Shown;
let shownPairs: Shown;

/** Paints only as much as has changed. */
function show(box: Box, text: string | number, before: Shown): Shown {
  if (text !== before) label(box, text, before);
  return text;
}

export function showTime(): void {
  if (!isUntimed) shownTime = show(TIME_BOX, formatTime(secondsLeft(playTime()) * 1000), shownTime);
}

/** Shows the figures that a pair changes. */
export function showScore(): void {
  shownScore = show(SCORE_BOX, score, shownScore);
  if (COUNTS_PAIRS) shownPairs = show(PAIRS_BOX, pairs.length, shownPairs);
  if (isUntimed) drawScene(canUndo() ? UNDO_SCENE : NO_UNDO_SCENE);
}

/** A note stays for as long as a chain can go on. */
export function showNote(note?: string): void {
  shownNote = show(NOTE_BOX, note || "", shownNote);
  if (note) after(NOTE_TIMER, CHAIN_MS, showNote);
}

/** Shows the figures, and takes any note away. */
export function showStatus(): void {
  showScore();
  showNote();
}

export function drawPanel(): void {
  if (LARGE && !needsPaint(PANEL_AREA)) return;
  drawScene(DECOR_SCENE);
  if (LARGE && !isUntimed) drawScene(TIME_CAPTION_SCENE);
  shownTime = shownScore = shownNote = shownPairs = undefined;
  showTime();
  showStatus();
}
