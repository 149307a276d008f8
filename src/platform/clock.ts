// Each timer has a fixed number. Starting a timer replaces the one with that number, so none can run twice.
import { endFrame } from "./frame";

// Timers 0 and 1 repeat the sideways and the vertical buttons.
/** A game has four timers. Starting one that is running replaces it, and the shell stops them all at a pause. */
export const GAME_TIMER_A = 2;
export const GAME_TIMER_B = 3;
export const GAME_TIMER_C = 4;
export const GAME_TIMER_D = 5;
export const SECONDS_TIMER = 6;
export const SHELL_TIMER = 7;
export const MUSIC_TIMER = 8;
/** For whatever the shell does a moment after an input. */
export const TAP_TIMER = 9;
// The timers above are stopped when the screen changes. These two keep running.
export const IDLE_TIMER = 10;
export const SOUND_TIMER = 11;

/**
 * Espruino's id for each running timer, or 0. It reuses the ids of timers that have ended, so an id is
 * forgotten as soon as its timer ends.
 */
const timerIds: number[] = [];

/** Stops a timer, if it is running. @hot */
export function cancel(timer: number): void {
  if (timerIds[timer]) clearTimeout(timerIds[timer]);
  timerIds[timer] = 0;
}

/** @hot */
function fire<Value>(timer: number, callback: (value: Value) => void, value: Value): void {
  timerIds[timer] = 0;
  callback(value);
  endFrame();
}

/** Calls back once, with `value`, when `ms` have passed. @hot */
export function after<Value>(
  timer: number,
  ms: number,
  callback: (value: Value) => void,
  value?: Value,
): void {
  if (timerIds[timer]) clearTimeout(timerIds[timer]);
  timerIds[timer] = setTimeout(fire, ms, timer, callback, value as Value);
}

/**
 * Calls back every `ms`. The beat holds through a slow frame, but the burst of calls with which Espruino then
 * catches up is dropped. @hot
 */
export function every(timer: number, ms: number, callback: () => void): void {
  const halfBeat = ms / 2000;
  let notBefore = 0;
  cancel(timer);
  timerIds[timer] = setInterval(() => {
    const now = getTime();
    if (now < notBefore) return;
    notBefore = now + halfBeat;
    callback();
    endFrame();
  }, ms);
}

export function cancelScreenTimers(): void {
  timerIds.forEach((id, timer) => id && timer < IDLE_TIMER && cancel(timer));
}

let playedMs = 0;
let clockRuns: boolean;
/** While the clock runs, the moment at which it would have shown 0, in seconds. */
let zeroTime: number;

/**
 * The milliseconds that this game has been played, not counting pauses. The shell runs this clock and saves
 * it. @hot
 */
export function playTime(): number {
  return clockRuns ? ((getTime() - zeroTime) * 1000 + 0.5) | 0 : playedMs;
}

export function setPlayTime(ms: number, running: boolean): void {
  playedMs = ms;
  clockRuns = running;
  zeroTime = getTime() - ms / 1000;
}
