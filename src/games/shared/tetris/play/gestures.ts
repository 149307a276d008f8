// Tetris by touch: drag to move, tap to turn, flick down to drop, flick up to hold.
import {
  DOWN,
  LEFT,
  OK,
  playTime,
  RIGHT,
  TOUCH,
  TOUCH_DOWN,
  TOUCH_UP,
  UP,
  X,
  Y,
  type Game,
} from "espruino-arcade/game";
import { wellX } from "../view/grid";

/**
 * How far the finger moves for each cell, in pixels. It is more than a cell's size, which is too small to aim
 * at.
 */
const STEP = 13;
const FLICK_PIXELS = 36;
const FLICK_MS = 250;
/** A finger that stays down for longer than this is resting, not tapping. */
const TAP_MS = 400;

let landedX: number;
let landedY: number;
let landedAt: number;
let anchorX: number;
let anchorY: number;
let dragged: boolean;
let live = false;
let press: Game["press"];

/** A gesture belongs to one piece, so the rest of it is ignored once that piece has gone. */
export function endGesture(): void {
  live = false;
}

function drag(x: number, y: number, stepsDown: boolean): void {
  // A flick drifts sideways, and must not move the piece on its way.
  const vertical = Math.abs(y - anchorY) > Math.abs(x - anchorX);
  if (vertical && Math.abs(y - anchorY) >= STEP) anchorX = x;
  while (live && Math.abs(x - anchorX) >= STEP) {
    const right = x > anchorX;
    anchorX += right ? STEP : -STEP;
    anchorY = y;
    press(right ? RIGHT : LEFT);
  }
  for (; live && y - anchorY >= STEP; anchorY += STEP) if (stepsDown) press(DOWN);
  dragged = dragged || Math.max(Math.abs(x - landedX), Math.abs(y - landedY)) >= STEP;
}

function lift(x: number, y: number, hasTurnBack: boolean): void {
  const took = playTime() - landedAt;
  const fell = y - landedY;
  if (!dragged && took < TAP_MS) press(hasTurnBack && x < wellX ? X : UP);
  else if (took <= FLICK_MS && Math.abs(fell) >= Math.max(FLICK_PIXELS, 2 * Math.abs(x - landedX)))
    press(fell > 0 ? OK : Y);
}

/** With `stepsDown`, a drag down lowers the piece row by row. Otherwise only a flick brings it down. */
function follow(onPress: Game["press"], stepsDown: boolean, hasTurnBack: boolean): Game["touch"] {
  press = onPress;
  return (phase, x, y) => {
    if (phase === TOUCH_DOWN) {
      anchorX = landedX = x;
      anchorY = landedY = y;
      landedAt = playTime();
      dragged = false;
      live = true;
    }
    drag(x, y, stepsDown);
    if (live && phase === TOUCH_UP) lift(x, y, hasTurnBack);
  };
}

/** A board with no touch screen must not call this, and so spends no RAM on it. */
export const gestures = (TOUCH && follow) as typeof follow;
