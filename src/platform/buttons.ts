import { after, cancel, cancelScreenTimers, every } from "./clock";
import { endFrame } from "./frame";

// The four directions come first. Opposite directions differ only in their lowest bit, so `button ^ 1` is the
// opposite one, and `button >> 1` is the number of the timer that repeats the pair.
export const LEFT = 0;
export const RIGHT = 1;
export const UP = 2;
export const DOWN = 3;
export const OK = 4;
export const MENU = 5;
/** X and Y are for a game that names its `actions`. Every board can then press them, if need be from the pause menu. */
export const X = 6;
export const Y = 7;

// For telling groups of buttons apart with a single comparison.
export const LAST_SIDEWAYS = RIGHT;
export const DIRECTION_COUNT = 4;

/** What `press` returns for a button that acts only once, however long it is held. */
export const NO_REPEAT = 0;
/** What `press` returns for a direction that repeats: the usual milliseconds before it starts to. */
export const REPEAT_DELAY = 220;

const REPEAT_MS = 70;

export interface Controls {
  /**
   * Handles a press. Returns the milliseconds after which a held direction starts to repeat, or NO_REPEAT.
   */
  press(button: number, repeated?: boolean): number;
  /** If this is present, Menu calls it in place of `press`. */
  pressMenu?(): void;
  /** Handles a release. It is not called for a button that was already held when the screen changed. */
  release?(button: number): void;
  /** Brisk controls are told of no release but that of Menu, which makes the other buttons quicker to handle. */
  isBrisk?: boolean;
  /** Handles a finger. A gesture is one TOUCH_DOWN, any number of TOUCH_MOVE and one TOUCH_UP. */
  touch?(phase: number, x: number, y: number): void;
  /** The milliseconds between the repeats of a held direction. */
  repeatMs?: [sideways: number, vertical: number];
}

export let controls: Controls;
/** For each button that is held, what `press` returned. The entry of any other button is undefined. */
export const heldDelays: (number | undefined)[] = [];
let lastHeld: number;

/**
 * When an input last ended, in seconds. Idle time is counted from the end of an input rather than from its
 * start, so that a press has less work to do.
 */
export let lastInputTime = 0;
let inputEnded: () => void;

export const noteActivity = (): number => (lastInputTime = getTime());

export function onInputEnd(callback: () => void): void {
  inputEnded = callback;
}

/** Hands the input to a new screen. The old one's timers stop, and buttons that are still held do nothing. */
export function setControls(next: Controls): void {
  cancelScreenTimers();
  controls = next;
  heldDelays.fill(undefined);
}

/** Frees the RAM of the last screen's controls. The next screen must set its own before this frame ends. */
export function forgetControls(): void {
  controls = undefined as never;
}

function startRepeating(button: number): void {
  const repeat = (): number => controls.press(button, true);

  // If its opposite is tapped from now on, it takes over again after one repeat, and not after its whole delay.
  every(
    button >> 1,
    (heldDelays[button] = controls.repeatMs ? controls.repeatMs[button >> 1] : REPEAT_MS),
    repeat,
  );
  repeat();
}

/** @hot */
export function press(button: number): void {
  heldDelays[button] = NO_REPEAT;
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
  heldDelays[button] = NO_REPEAT;
  if (heldDelays[button ^ 1]) handOverTo(button ^ 1);
  else cancel(button >> 1);
}

/** The firmware reports Menu through this function, so that `press` need not check for it. */
export function pressMenu(): void {
  heldDelays[MENU] = NO_REPEAT;
  (controls.pressMenu || controls.press)(MENU);
  endFrame();
}

/** Called when a button is released or a finger is lifted. */
export function endInput(): void {
  lastInputTime = getTime();
  inputEnded();
  endFrame();
}

/** Forgets a button, and tells the controls if it was down. */
function letGo(button: number): void {
  if (heldDelays[button] === undefined) return;
  heldDelays[button] = undefined;
  if (controls.release) controls.release(button);
}

/** @hot */
export function release(button: number): void {
  stopRepeat(button);
  if (controls.isBrisk && button !== MENU) {
    heldDelays[button] = undefined;
    lastInputTime = getTime();
  } else {
    letGo(button);
    endInput();
  }
}

/** Tells the present controls that every button has been let go, because they will hear no more of them. */
export function releaseAll(): void {
  if (!controls.isBrisk) for (let button = LEFT; button <= Y; button++) if (button !== MENU) letGo(button);
}
