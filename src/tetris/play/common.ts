// What the rule sets share. Classic and Silver also steer and fall alike.
import { DOWN, RIGHT, stopRepeat, UP } from "../../platform/buttons";
import { PANE_IS_SCREEN, TOUCH } from "../../platform/device.const";
import type { Game } from "../../platform/game";
import { present } from "../../platform/screen";
import { CLICK_TUNE, playTune, SCORE_TUNE } from "../../platform/sound";
import { clearedRows, fallOne, move, turn } from "../rules/piece";

import { lines, queue, score } from "../rules/round";
import { showPreview, showValue } from "../view/panels";
import { drawLocked, movePiece, nudgePiece } from "../view/piece-view";
import { CELL } from "../view/sprites.const";
import { updateStack } from "../view/stack-view";
import { endGesture } from "./gestures";

const SIDEWAYS_DELAY = 170;

/** A `Game.press` that moves and turns, and leaves the other buttons to `lower`. @hot */
export function steering(lower: (button: number) => number): Game["press"] {
  function pressOther(button: number): number {
    if (button !== UP) return lower(button);
    if (turn()) movePiece();
    return 0;
  }
  return (button) => {
    if (button > RIGHT) return pressOther(button);
    if (move(button ? 1 : -1)) nudgePiece(button ? CELL : -CELL, 0);
    return SIDEWAYS_DELAY;
  };
}

/** A tick of gravity: the piece falls a row, or lands. @hot */
export const falling = (land: () => void) => (): void => (fallOne() ? nudgePiece(0, CELL) : land());

export function showStatus(): void {
  showValue(0, score);
  showValue(1, lines);
  showPreview(0, queue[0]);
}

/** @hot */
export function showLock(): void {
  drawLocked();
  updateStack();
  // The next piece is far from this one, so the two are sent apart.
  if (!PANE_IS_SCREEN) present();
  // A drop that is still held must not carry over into the next piece.
  stopRepeat(DOWN);
  if (TOUCH) endGesture();
  playTune(clearedRows.length ? SCORE_TUNE : CLICK_TUNE);
}
