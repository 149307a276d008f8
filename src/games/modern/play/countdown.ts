// The count from three before a game against the clock. The clock stands still meanwhile.
import {
  after,
  BLACK,
  GAME_TIMER_C,
  playTime,
  playTune,
  quickLabel,
  runPlayClock,
  WHITE,
} from "espruino-arcade/game";
import { COUNT_TUNE, GO_TUNE } from "../tunes.const";
import { COUNT_HEIGHT, COUNT_SCALE, COUNT_WIDTH, COUNT_X, COUNT_Y } from "../view/layout.const";
import { drawWell } from "../view/screen";

/** No rows are being cleared before the game has begun, so their timer is free. */
const COUNT_TIMER = GAME_TIMER_C;
const COUNT_FROM = 3;
const COUNT_MS = 600;
/** A game that was saved during its countdown has had its clock run for less than this. */
const INSTANT_MS = 50;

/** What the countdown shows, or 0 once the game has begun. */
export let count: number;

export function startCountdown(isTimed: boolean): void {
  count = isTimed && playTime() < INSTANT_MS ? COUNT_FROM : 0;
}

/** Shows the present number, and calls `next` when its time is up. */
export function countOne(next: () => void): void {
  runPlayClock(false);
  quickLabel(COUNT_X, COUNT_Y, COUNT_WIDTH, COUNT_HEIGHT, BLACK, WHITE, COUNT_SCALE, count);
  playTune(COUNT_TUNE);
  after(COUNT_TIMER, COUNT_MS, () => {
    if (!--count) {
      drawWell();
      playTune(GO_TUNE);
      runPlayClock(true);
    }
    next();
  });
}
