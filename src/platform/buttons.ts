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
  /** If present, takes Menu in place of `press`. */
  pressMenu?(): void;
  /** Only for buttons that these controls saw go down. */
  release?(button: number): void;
  /** See touch.ts. */
  touch?(phase: number, x: number, y: number): void;
  repeatMs?: number;
}

export let controls: Controls;
/** By button, while it is held: what `press` returned. */
let heldDelays: (number | undefined)[] = [];
/** For each axis, the button that was pressed last. */
const repeating: number[] = [];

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

/** @hot */
export function press(button: number): void {
  // If the handler calls setControls, this lands in the old screen's list and nothing repeats.
  const delays = heldDelays;
  if ((delays[button] = controls.press(button)) && delays === heldDelays) {
    after(button >> 1, delays[button], startRepeating, (repeating[button >> 1] = button));
  }
  present();
}

/** Stops a button's repeat until it is pressed again. Its opposite takes over if that is still held. @hot */
export function stopRepeat(button: number): void {
  if (heldDelays[button]) handOver(button >> 1, button);
  heldDelays[button] = undefined;
}

function handOver(axis: number, button: number): void {
  const delay = heldDelays[button ^ 1];
  if (!delay) cancel(axis);
  else if (repeating[axis] === button) after(axis, delay, startRepeating, (repeating[axis] ^= 1));
}

/** Menu has a way in of its own, so that no other press pays for telling it apart. */
export function pressMenu(): void {
  heldDelays[MENU] = 0;
  (controls.pressMenu || controls.press)(MENU);
  present();
}

export function release(button: number): void {
  const wasSeen = heldDelays[button] !== undefined;
  stopRepeat(button);
  if (wasSeen && controls.release) controls.release(button);
  inputEnded();
  present();
}
