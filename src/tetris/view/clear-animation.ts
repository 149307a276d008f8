// A flash that shrinks away where Modern's full rows were. The stack has already fallen, so play is never held up.
import { after, cancel, GAME_TIMER_C } from "../../platform/clock";
import { clearedRows } from "../rules/piece";
import { tileOf } from "./skin";
import { FLASH_PALETTE } from "./sprites.const";
import { drawRows } from "./stack-view";

const FRAME_MS = 50;

let whenDone: (() => void) | undefined;

/** Jumps to the end, if it is running. */
export function finishClearing(): void {
  const done = whenDone;
  if (!done) return;
  whenDone = undefined;
  cancel(GAME_TIMER_C);
  clearedRows.forEach((y) => drawRows(y, y));
  done();
}

/** For a repaint, which shows the end anyway. */
export function forgetClearing(): void {
  whenDone = undefined;
}

function drawFrame(margin: number): void {
  clearedRows.forEach((y) => {
    if (margin) drawRows(y, y);
    drawRows(y, y, () => tileOf(FLASH_PALETTE).repeat(10 - 2 * margin), margin);
  });
  after(GAME_TIMER_C, FRAME_MS, margin < 4 ? drawFrame : finishClearing, margin + 2);
}

/** `done` draws the piece again, since the flash may have covered it. */
export function animateClearing(done: () => void): void {
  whenDone = done;
  drawFrame(0);
}
