// Timers by name. Starting one replaces the one of that name, so none can be left running twice.
import { present } from "#display";

/** 0 and 1 repeat the sideways and the vertical buttons. */
export const GAME_TIMER_A = 2;
export const GAME_TIMER_B = 3;
export const GAME_TIMER_C = 4;
export const GAME_TIMER_D = 5;
export const SECONDS_TIMER = 6;
export const SHELL_TIMER = 7;
// These go on when the screen changes.
export const IDLE_TIMER = 8;
export const SOUND_TIMER = 9;
export const CHORD_TIMER = 10;

/** Espruino reuses the ids of timers that have ended, so an ended one is forgotten at once. */
const timerIds: number[] = [];

/** @hot */
export function cancel(timer: number): void {
  if (timerIds[timer]) clearTimeout(timerIds[timer]);
  timerIds[timer] = 0;
}

/** @hot */
function fire(timer: number, callback: (value: number) => void, value: number): void {
  timerIds[timer] = 0;
  callback(value);
  present();
}

/** @hot */
export function after(timer: number, ms: number, callback: (value: number) => void, value?: number): void {
  if (timerIds[timer]) clearTimeout(timerIds[timer]);
  timerIds[timer] = setTimeout(fire, ms, timer, callback, value as number);
}

/** Keeps the beat through a slow frame, but drops the burst of calls with which Espruino catches up. @hot */
export function every(timer: number, ms: number, callback: () => void): void {
  const halfBeat = ms / 2000;
  let notBefore = 0;
  cancel(timer);
  timerIds[timer] = setInterval(() => {
    const now = getTime();
    if (now < notBefore) return;
    notBefore = now + halfBeat;
    callback();
    present();
  }, ms);
}

export function cancelScreenTimers(): void {
  for (let timer = 0; timer < IDLE_TIMER; timer++) cancel(timer);
}

let playedMs = 0;
let runningSince: number | undefined;

/** The milliseconds that this game has been played, pauses apart. The shell runs this clock and saves it. */
export function playTime(): number {
  return runningSince === undefined
    ? playedMs
    : playedMs + Math.floor((getTime() - runningSince) * 1000 + 0.5);
}

export function setPlayTime(ms: number, running: boolean): void {
  playedMs = ms;
  runningSince = running ? getTime() : undefined;
}

/** Calls back each time that `playTime` passes a whole second. */
export function everySecond(callback: () => void): void {
  after(SECONDS_TIMER, 1000 - (playTime() % 1000), () => {
    everySecond(callback);
    callback();
  });
}
