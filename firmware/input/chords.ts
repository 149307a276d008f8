// Pixl.js has four buttons, for the four directions. Left with right is `ok`, and up with down is `menu`:
// no game wants opposite directions at once.
import { MENU, OK, press, pressMenu, release } from "../../src/platform/buttons";
import { after, cancel, CHORD_TIMER } from "../../src/platform/clock";

/** How long a press waits for its opposite. */
const CHORD_MS = 50;
const NONE = -1;

let waiting = NONE;

function stopWaiting(): void {
  const button = waiting;
  waiting = NONE;
  cancel(CHORD_TIMER);
  // From a timer, so that the game starts at the bottom of a stack that has little room.
  if (button !== NONE) setTimeout(button === MENU ? pressMenu : press, 0, button);
}

export function pressCorner(button: number): void {
  const completesChord = waiting === (button ^ 1);
  if (completesChord) waiting = OK + (button >> 1);
  stopWaiting();
  if (!completesChord) {
    waiting = button;
    after(CHORD_TIMER, CHORD_MS, stopWaiting);
  }
}

export function releaseCorner(button: number): void {
  stopWaiting();
  setTimeout(release, 0, button);
  setTimeout(release, 0, OK + (button >> 1));
}
