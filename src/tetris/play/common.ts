// What Classic and Silver share: both turn without kicks, show no ghost, and lock on a tick.
import { DOWN, LEFT, stopRepeat, UP } from "../../platform/buttons";
import { TOUCH } from "../../platform/device.const";
import { CLICK_TUNE, playTune, SCORE_TUNE } from "../../platform/sound";
import { clearedRows, move, pose, turnInto } from "../rules/piece";
import { CLOCKWISE } from "../rules/pieces.const";
import { lines, queue, score } from "../rules/round";
import { showPreview, showValue } from "../view/panels";
import { drawCollapse, drawLocked, movePiece } from "../view/well-view";
import { endGesture } from "./gestures";

const SIDEWAYS_DELAY = 170;

/** For Left, Right and Up. */
export function steer(button: number): number {
  if (button < UP ? move(button === LEFT ? -1 : 1) : turnInto(CLOCKWISE[pose])) movePiece();
  return button < UP ? SIDEWAYS_DELAY : 0;
}

export function showStatus(): void {
  showValue(0, score);
  showValue(1, lines);
  showPreview(0, queue[0]);
}

/** A drop that is still held must not carry over into the next piece. */
export function pieceEnded(): void {
  stopRepeat(DOWN);
  if (TOUCH) endGesture();
  playTune(clearedRows.length ? SCORE_TUNE : CLICK_TUNE);
}

export function showLock(): void {
  drawLocked();
  if (clearedRows.length) drawCollapse();
  pieceEnded();
}
