// Everything around the board.
import { after, GAME_TIMER_C, playTime } from "../../platform/clock";
import { formatTime, label } from "../../platform/screen";
import { soon } from "../jobs";
import { CHAIN_MS, score, secondsLeft } from "../rules/score";
import { DECOR, NOTE_BOX, SCORE_BOX, TIME_BOX } from "./layout.const";

const NOTE_TIMER = GAME_TIMER_C;

export function showTime(): void {
  label(TIME_BOX, formatTime(secondsLeft(playTime()) * 1000));
}

export function showScore(): void {
  label(SCORE_BOX, score);
}

/** It stays for as long as a chain can go on. */
export function showNote(note?: string): void {
  soon(() => label(NOTE_BOX, note || ""));
  if (note) after(NOTE_TIMER, CHAIN_MS, () => showNote());
}

export function drawStatus(): void {
  DECOR.forEach((decor) => label(decor[0], decor[1] || ""));
  showTime();
  showScore();
}
