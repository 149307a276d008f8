// Turns a finger's readings into gestures. A gesture is one TOUCH_DOWN, any number of TOUCH_MOVE and one
// TOUCH_UP, each at a point that lies on the screen.
import { controls, endInput, type Controls } from "./buttons";
import { CALIBRATES, HEIGHT, WIDTH } from "./device.const";
import { endFrame } from "./frame";

export const TOUCH_DOWN = 0;
export const TOUCH_MOVE = 1;
export const TOUCH_UP = 2;

/** A movement of fewer pixels than this is taken for a shaking finger, and ignored. */
const JITTER = 3;
/**
 * A touch that comes this soon after one that changed the screen, and this near to it, is the second half of
 * a double tap. It is ignored.
 */
const DOUBLE_TAP_SECONDS = 0.35;
const DOUBLE_TAP_PIXELS = 16;
/** Longer than even a slow double tap takes. */
const QUESTION_SECONDS = 0.6;

/**
 * Six factors that turn a raw reading into pixels, each in 65536ths. While there is no calibration, gestures
 * carry the raw readings.
 */
export type Calibration = number[] | undefined;
export const CALIBRATION_LENGTH = 6;
const X_PER_RAW_X = 0;
const X_PER_RAW_Y = 1;
const X_OFFSET = 2;
const Y_PER_RAW_X = 3;
const Y_PER_RAW_Y = 4;
const Y_OFFSET = 5;

let calibration: Calibration;

export function setCalibration(next: Calibration): void {
  calibration = next;
}

/** The owner of a gesture that no screen should see. */
const NOBODY = {} as Controls;

/**
 * The controls of the screen on which this gesture began. If another screen takes over, the rest of it is
 * dropped.
 */
let owner: Controls | undefined;
let fingerX: number;
let fingerY: number;
let doubleTapUntil = 0;
let deafUntil = 0;

/** A question's Yes may come up under the finger, so for a moment no touch counts, wherever it lands. */
export function guardQuestion(): void {
  deafUntil = getTime() + QUESTION_SECONDS;
}

function report(phase: number): void {
  if (owner === controls && owner.touch) owner.touch(phase, fingerX, fingerY);
  endFrame();
}

function moveTo(x: number, y: number): void {
  const distance = Math.abs(x - fingerX) + Math.abs(y - fingerY);
  if (owner && distance < JITTER) return;
  const phase = owner ? TOUCH_MOVE : TOUCH_DOWN;
  owner ||=
    getTime() < Math.max(deafUntil, distance < DOUBLE_TAP_PIXELS ? doubleTapUntil : 0) ? NOBODY : controls;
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
      clamp((by[X_PER_RAW_X] * x + by[X_PER_RAW_Y] * y + by[X_OFFSET]) >> 16, WIDTH),
      clamp((by[Y_PER_RAW_X] * x + by[Y_PER_RAW_Y] * y + by[Y_OFFSET]) >> 16, HEIGHT),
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
