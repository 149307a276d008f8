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
  if (button === MENU) pressMenu();
  else if (button !== NONE) press(button);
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
  release(button);
  release(OK + (button >> 1));
}
