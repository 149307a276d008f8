// Turns a finger into gestures: one TOUCH_DOWN, any number of TOUCH_MOVE, one TOUCH_UP, all on the screen.
import { controls, endInput, type Controls } from "./buttons";
import { CALIBRATES, HEIGHT, WIDTH } from "./device.const";
import { endFrame } from "./frame";

export const TOUCH_DOWN = 0;
export const TOUCH_MOVE = 1;
export const TOUCH_UP = 2;

/** Movement below this many pixels is a shaking finger. */
const JITTER = 3;
/** A touch this soon after one that changed the screen, and this near it, is the second half of a double tap. */
const DOUBLE_TAP_SECONDS = 0.35;
const DOUBLE_TAP_PIXELS = 16;

/** x = [0] rawX + [1] rawY + [2], and y likewise from [3], in 65536ths. Without it, gestures carry raw readings. */
export type Calibration = number[] | undefined;
let calibration: Calibration;

export function setCalibration(next: Calibration): void {
  calibration = next;
}

/** Takes the gestures that no screen should see. */
const NOBODY = {} as Controls;

/** The screen on which this gesture began. The rest of it is lost if another screen takes over. */
let owner: Controls | undefined;
let fingerX: number;
let fingerY: number;
let doubleTapUntil = 0;

function report(phase: number): void {
  if (owner === controls && owner.touch) owner.touch(phase, fingerX, fingerY);
  endFrame();
}

function moveTo(x: number, y: number): void {
  const distance = Math.abs(x - fingerX) + Math.abs(y - fingerY);
  if (owner && distance < JITTER) return;
  const phase = owner ? TOUCH_MOVE : TOUCH_DOWN;
  owner = owner || (getTime() < doubleTapUntil && distance < DOUBLE_TAP_PIXELS ? NOBODY : controls);
  fingerX = x;
  fingerY = y;
  report(phase);
}

const clamp = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));

export function putFinger(x: number, y: number): void {
  const by = calibration;
  if (!CALIBRATES) moveTo(clamp(x, WIDTH), clamp(y, HEIGHT));
  else if (!by) moveTo(x, y);
  else
    moveTo(
      clamp((by[0] * x + by[1] * y + by[2]) >> 16, WIDTH),
      clamp((by[3] * x + by[4] * y + by[5]) >> 16, HEIGHT),
    );
}

/** Ends the gesture with no TOUCH_UP, so that it chooses nothing. */
export function forgetFinger(): void {
  owner = undefined;
}

export function liftFinger(): void {
  if (!owner) return;
  report(TOUCH_UP);
  if (owner !== NOBODY) doubleTapUntil = owner === controls ? 0 : getTime() + DOUBLE_TAP_SECONDS;
  owner = undefined;
  endInput();
}
