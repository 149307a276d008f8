// Turns touches into presses. A tap or a drag on a tile slides it, with any that lie between it and the gap.
import { DOWN, LEFT, OK, RIGHT, TOUCH_DOWN, TOUCH_UP, UP, X, Y } from "espruino-arcade/game";
import { gap, isSolved, sourceOf } from "../rules/board";
import { leftOf, pitchX, pitchY, showsGoal, topOf } from "../view/board-view";
import { KEY_HEIGHT, KEY_WIDTH, KEYS_ARE_STACKED, KEYS_X, KEYS_Y } from "../view/layout.const";
import { press, redoMove, slideAlong } from "./puzzle";

/** A finger that strays this far is dragging. */
const DRAG_PIXELS = 10;
const NO_BUTTON = -1;

let landedX: number;
let landedY: number;
/** The button that this gesture will press, or NO_BUTTON if it has missed or is spent. */
let button: number;
let tilesToSlide: number;

const landedIn = (x: number, y: number, width: number, height: number): boolean =>
  landedX >= x && landedX < x + width && landedY >= y && landedY < y + height;

function buttonUnderFinger(): number {
  tilesToSlide = 1;
  if (KEYS_ARE_STACKED && landedIn(KEYS_X, KEYS_Y, KEY_WIDTH, 3 * KEY_HEIGHT))
    return [OK, X, Y][((landedY - KEYS_Y) / KEY_HEIGHT) | 0];
  if (!KEYS_ARE_STACKED && landedIn(KEYS_X, KEYS_Y, 3 * KEY_WIDTH, KEY_HEIGHT))
    return [OK, X, Y][((landedX - KEYS_X) / KEY_WIDTH) | 0];
  // During a peek the tiles on the screen are not the ones that would move, so any touch only ends the peek.
  if (showsGoal) return OK;
  for (let direction = LEFT; direction <= DOWN; direction++) {
    let cell = gap;
    for (tilesToSlide = 1; (cell = sourceOf(cell, direction)) >= 0; tilesToSlide++) {
      if (landedIn(leftOf(cell), topOf(cell), pitchX, pitchY)) return direction;
    }
  }
  return NO_BUTTON;
}

export function touch(phase: number, x: number, y: number): void {
  if (phase === TOUCH_DOWN) {
    landedX = x;
    landedY = y;
    button = buttonUnderFinger();
  }
  const sideways = Math.abs(x - landedX);
  const vertical = Math.abs(y - landedY);
  const dragged = Math.max(sideways, vertical) >= DRAG_PIXELS;
  if (button === NO_BUTTON || !(dragged || phase === TOUCH_UP)) return;
  const direction = sideways > vertical ? (x < landedX ? LEFT : RIGHT) : y < landedY ? UP : DOWN;
  if (button === X && direction === RIGHT && dragged) redoMove();
  else if (!dragged || direction === button) {
    press(button);
    // The tiles beyond a move that solves the puzzle stay where they are.
    while (--tilesToSlide && !isSolved()) slideAlong(button);
  }
  button = NO_BUTTON;
}
