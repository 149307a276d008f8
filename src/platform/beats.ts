// Timers that follow the play clock.
import { after, every, playTime, SECONDS_TIMER, setPlayTime } from "./clock";

/** Stops or starts the play clock, for a game whose time begins with its first move. */
export function runPlayClock(running: boolean): void {
  setPlayTime(playTime(), running);
}

const LATE_MS = 30;

/**
 * Works like `every`, for a beat that began at the play time `since`. A pause therefore neither skips a beat
 * nor delays one.
 */
export function everySince(timer: number, ms: number, callback: () => void, since: number): void {
  after(timer, ms - ((playTime() - since) % ms), () => {
    // A slow frame can make this call late. The steady beat then starts at the next call, so that it is not
    // late too.
    if ((playTime() - since) % ms > LATE_MS) everySince(timer, ms, callback, since);
    else every(timer, ms, callback);
    callback();
  });
}

/** Calls back each time that `playTime` passes a whole second. */
export function everySecond(callback: () => void): void {
  everySince(SECONDS_TIMER, 1000, callback, 0);
}
