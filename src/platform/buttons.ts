import { after, cancel, cancelScreenTimers, every } from "./clock";
import { endFrame } from "./frame";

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
  /** To have a held direction repeat, returns the milliseconds until it starts to. Otherwise 0. */
  press(button: number, repeated?: boolean): number;
  /** If present, takes Menu in place of `press`. */
  pressMenu?(): void;
  /** Not for buttons that were already held when the screen changed. */
  release?(button: number): void;
  /** Of the buttons, only Menu's release matters. That makes the others quicker. */
  isBrisk?: boolean;
  /** See touch.ts. */
  touch?(phase: number, x: number, y: number): void;
  /** The milliseconds between repeats: of Left and Right, then of Up and Down. */
  repeatMs?: number[];
}

export let controls: Controls;
/** By button, while it is held: what `press` returned. */
const heldDelays: (number | undefined)[] = [];
let lastHeld: number;

/** When an input last ended, in seconds. Idle time is counted from there, to keep that work out of a press. */
export let lastInputTime = 0;
let inputEnded: () => void;

export function onInputEnd(callback: () => void): void {
  inputEnded = callback;
}

/** Hands the input to a new screen. The old one's timers stop, and buttons that are still held do nothing. */
export function setControls(next: Controls): void {
  cancelScreenTimers();
  controls = next;
  heldDelays.fill(undefined);
}

function startRepeating(button: number): void {
  const repeat = (): number => controls.press(button, true);

  every(button >> 1, controls.repeatMs ? controls.repeatMs[button >> 1] : REPEAT_MS, repeat);
  repeat();
}

/** @hot */
export function press(button: number): void {
  const delay = controls.press(button);
  if ((heldDelays[button] = delay)) after(button >> 1, delay, startRepeating, (lastHeld = button));
  endFrame();
}

function handOverTo(button: number): void {
  if (lastHeld !== button)
    after(button >> 1, heldDelays[button] as number, startRepeating, (lastHeld = button));
}

/** Stops a button's repeat until it is pressed again. Its opposite takes over if that is still held. @hot */
export function stopRepeat(button: number): void {
  if (!heldDelays[button]) return;
  heldDelays[button] = 0;
  if (heldDelays[button ^ 1]) handOverTo(button ^ 1);
  else cancel(button >> 1);
}

/** Menu has a way in of its own, so that no other press pays for telling it apart. */
export function pressMenu(): void {
  heldDelays[MENU] = 0;
  (controls.pressMenu || controls.press)(MENU);
  endFrame();
}

/** For the release of a button or a finger. */
export function endInput(): void {
  lastInputTime = getTime();
  inputEnded();
  endFrame();
}

function tellOfRelease(button: number): void {
  if (heldDelays[button] !== undefined && controls.release) controls.release(button);
  heldDelays[button] = undefined;
  endInput();
}

/** @hot */
export function release(button: number): void {
  stopRepeat(button);
  if (controls.isBrisk && button !== MENU) lastInputTime = getTime();
  else tellOfRelease(button);
}
