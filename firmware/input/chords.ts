// Pixl.js has four buttons, for the four directions. Left with right is `ok`, and up with down is `menu`:
// no game wants opposite directions at once. The game hears of each press and release from a timer, so that it
// starts at the bottom of a stack that has little room. Timers of 0 ms keep their order.
import { MENU, OK, press, pressMenu, release } from "../../src/platform/buttons";

/** How long a press waits for its opposite. */
const CHORD_MS = 50;

/** The press that is waiting, while `waitTimer` is set, and when it happened. */
let waiting: number;
let waitTimer = 0;
let waitingSince: number;
/** By corner, the button that its last press stood for. */
const meanings = [0, 1, 2, 3];

/** @hot */
function stopWaiting(): void {
  clearTimeout(waitTimer);
  waitTimer = 0;
  setTimeout(waiting === MENU ? pressMenu : press, 0, waiting);
}

/** `time` is that of the edge, since two presses that queued up behind a slow frame need not be a chord. @hot */
export function pressCorner(corner: number, time: number): void {
  const isChord = waitTimer && waiting === (corner ^ 1) && time - waitingSince < CHORD_MS / 1000;
  if (isChord) waiting = meanings[corner] = meanings[corner ^ 1] = OK + (corner >> 1);
  if (waitTimer) stopWaiting();
  if (!isChord) {
    waiting = meanings[corner] = corner;
    waitingSince = time;
    waitTimer = setTimeout(stopWaiting, CHORD_MS);
  }
}

/** @hot */
export function releaseCorner(corner: number): void {
  if (waitTimer) stopWaiting();
  setTimeout(release, 0, meanings[corner]);
}
