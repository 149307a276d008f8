// Turns an analog stick into presses of the four directions. It gives one direction at a time, so that a
// thumb that strays while it steers never drops a piece.
import { DOWN, LEFT, press, release, RIGHT, UP } from "../../src/platform/buttons";
import { STICK_X, STICK_X_SIGN, STICK_Y, STICK_Y_SIGN } from "../wiring.const";

const POLL_MS = 15;
// How far from the centre a reading must go to press, and how near it must come again to release. The whole
// way to either end is about 0.5.
const PRESS_BEYOND = 0.25;
const RELEASE_WITHIN = 0.15;
const CENTRED = -1;

let centreX: number;
let centreY: number;
let held = CENTRED;
let poller = 0;

/** A stick that is held over at boot would otherwise seem pushed the other way ever after. */
function findCentre(pin: Pin): number {
  const reading = analogRead(pin);
  return Math.abs(reading - 0.5) < RELEASE_WITHIN ? reading : 0.5;
}

/** @hot */
function poll(): void {
  const right = (analogRead(STICK_X) - centreX) * STICK_X_SIGN;
  const down = (analogRead(STICK_Y) - centreY) * STICK_Y_SIGN;
  const wasHeld = held;
  if (held !== CENTRED && [-right, right, -down, down][held] < RELEASE_WITHIN) {
    held = CENTRED;
    release(wasHeld);
  }
  if (held === CENTRED && Math.max(Math.abs(right), Math.abs(down)) > PRESS_BEYOND)
    press((held = Math.abs(right) >= Math.abs(down) ? (right < 0 ? LEFT : RIGHT) : down < 0 ? UP : DOWN));
}

export function watchStick(): void {
  if (poller) clearTimeout(poller);
  centreX = findCentre(STICK_X);
  centreY = findCentre(STICK_Y);
  poller = setInterval(poll, POLL_MS);
}
