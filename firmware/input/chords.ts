// For a board with only four buttons, one for each direction. Left and Right together make OK, and Up and Down
// together make Menu, since no game wants opposite directions at once.
// Each press and release is passed on from a timer, so that the game's code starts at the bottom of
// Pixl.js's small stack. Timers of 0 ms fire in the order in which they were set.
import { DOWN, LEFT, MENU, OK, RIGHT, UP, press, pressMenu, release } from "../../src/platform/buttons";

/** How long a press waits for its opposite. */
const CHORD_MS = 50;

/** While `waitTimer` is set, the button whose press is being held back. */
let waiting: number;
let waitTimer = 0;
/** When that button was pressed, in seconds. */
let waitingSince: number;
/** For each corner, the button that its last press stood for. Its release must stand for the same one. */
const meanings = [LEFT, RIGHT, UP, DOWN];

/** @hot */
function stopWaiting(): void {
  clearTimeout(waitTimer);
  waitTimer = 0;
  setTimeout(waiting === MENU ? pressMenu : press, 0, waiting);
}

/**
 * `time` is when the button really went down. Two presses that queued up behind a slow frame arrive together,
 * but need not be a chord. @hot
 */
export function pressCorner(corner: number, time: number): void {
  const isChord = waitTimer && waiting === (corner ^ 1) && time - waitingSince < CHORD_MS / 1000;
  // The sideways pair makes OK, and the vertical pair makes the next button, which is Menu.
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
