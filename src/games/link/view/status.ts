// The figures beside the board.
import { after, formatTime, GAME_TIMER_C, label, playTime, TOUCH } from "espruino-arcade/game";
import { CHAIN_MS, score, secondsLeft } from "../rules/score";
import { isUntimed } from "../rules/variants";
import { NOTE_BOX, SCORE_BOX, TIME_BOX } from "./layout.const";

export const NOTE_TIMER = GAME_TIMER_C;

export function showTime(): void {
  // Without a timer, a touch screen has its key for Undo there.
  if (isUntimed) label(TIME_BOX, TOUCH ? "Undo" : "Off");
  else label(TIME_BOX, formatTime(secondsLeft(playTime()) * 1000));
}

/** The note stays for as long as a chain can go on. */
export function showScore(note?: string): void {
  label(SCORE_BOX, score);
  label(NOTE_BOX, note || "");
  if (note) after(NOTE_TIMER, CHAIN_MS, showScore);
}
