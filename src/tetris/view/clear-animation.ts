// Modern's full rows flash and shrink. The rules have already moved on, so play is never held up.
import { after, cancel, GAME_TIMER_C } from "../../platform/clock";
import { clearedRows } from "../rules/piece";
import { tileOf, tiles } from "./skin";
import { FLASH_PALETTE } from "./sprites.const";
import { drawCollapse, drawRow } from "./well-view";

const FRAME_MS = 50;

let whenDone: (() => void) | undefined;

/** Jumps to the end, if it is running. */
export function finishClearing(): void {
  const done = whenDone;
  if (!done) return;
  whenDone = undefined;
  cancel(GAME_TIMER_C);
  drawCollapse();
  done();
}

/** For a repaint, which shows the end anyway. */
export function forgetClearing(): void {
  whenDone = undefined;
}

function drawFrame(margin: number): void {
  const side = tiles[0].repeat(margin);
  clearedRows.forEach((y) => drawRow(y, side + tileOf(FLASH_PALETTE).repeat(10 - 2 * margin) + side));
  after(GAME_TIMER_C, FRAME_MS, margin < 4 ? () => drawFrame(margin + 2) : finishClearing);
}

/** `done` draws the piece again, since the collapse may cover it. */
export function animateClearing(done: () => void): void {
  whenDone = done;
  drawFrame(0);
}
