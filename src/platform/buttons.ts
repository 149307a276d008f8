import { present } from "#display";
import { after, cancel, cancelScreenTimers, every } from "./clock";

// Opposite directions differ in their lowest bit, and `button >> 1` names the timer that repeats them.
export const LEFT = 0;
export const RIGHT = 1;
export const UP = 2;
export const DOWN = 3;
export const OK = 4;
export const MENU = 5;
export const X = 6;
export const Y = 7;

export const REPEAT_DELAY = 220;
const REPEAT_MS = 70;

export interface Controls {
  /** To have a held direction repeat, returns the milliseconds until it starts to; otherwise 0. */
  press(button: number, repeated?: boolean): number;
  /** Only for buttons that these controls saw go down. */
  release?(button: number): void;
  /** See touch.ts. */
  touch?(phase: number, x: number, y: number): void;
  repeatMs?: number;
}

export let controls: Controls;
/** By button, while it is held: what `press` returned. */
let heldDelays: (number | undefined)[] = [];
let sidewaysButton: number;
let verticalButton: number;

/** Called when any input ends. Idle time is counted from there, to keep that work out of a press. */
export let inputEnded: () => void;

export function onInputEnd(callback: () => void): void {
  inputEnded = callback;
}

/** Hands the input to a new screen. The old one's timers stop, and buttons that are still held do nothing. */
export function setControls(next: Controls): void {
  cancelScreenTimers();
  controls = next;
  heldDelays = [];
}

function startRepeating(button: number): void {
  const repeat = (): number => controls.press(button, true);
  every(button >> 1, controls.repeatMs || REPEAT_MS, repeat);
  repeat();
}

const repeatSideways = (): void => startRepeating(sidewaysButton);
const repeatVertical = (): void => startRepeating(verticalButton);

function repeatAfter(button: number, delay: number): void {
  if (button < UP) sidewaysButton = button;
  else verticalButton = button;
  after(button >> 1, delay, button < UP ? repeatSideways : repeatVertical);
}

export function press(button: number): void {
  // The handler may call setControls, and then this press belongs to the screen that has gone.
  const delays = heldDelays;
  const delay = controls.press(button);
  present();
  delays[button] = delay;
  if (delay && delays === heldDelays) repeatAfter(button, delay);
}

/** Stops a button's repeat until it is pressed again. Its opposite takes over if that is still held. */
export function stopRepeat(button: number): void {
  if (heldDelays[button] && (button === sidewaysButton || button === verticalButton)) {
    const oppositeDelay = heldDelays[button ^ 1];
    if (oppositeDelay) repeatAfter(button ^ 1, oppositeDelay);
    else cancel(button >> 1);
  }
  heldDelays[button] = undefined;
}

export function release(button: number): void {
  const wasSeen = heldDelays[button] !== undefined;
  stopRepeat(button);
  if (wasSeen && controls.release) controls.release(button);
  inputEnded();
  present();
}
