// Modern's full rows flash, part in the middle, and then go. The rules have moved on already, so play is never held up.
import { after, cancel, GAME_TIMER_C } from "../../platform/clock";
import { BLACK, WHITE } from "../../platform/device.const";
import { fill } from "../../platform/screen";
import { clearedRows } from "../rules/piece";
import { TOP_ROW } from "../rules/well.const";
import { ORIGIN_Y, WELL_X } from "./layout.const";
import { CELL } from "./shapes.const";
import { drawCollapse } from "./stack-view";

const FRAME_MS = 60;

/** Set while the screen still shows the stack from before the clear. */
export let afterClearing: (() => void) | undefined;

/** Jumps to the end. Nothing else may draw in the well until this has run. */
export function finishClearing(): void {
  const done = afterClearing;
  if (!done) return;
  afterClearing = undefined;
  cancel(GAME_TIMER_C);
  drawCollapse();
  done();
}

function fillClearedRows(margin: number, colour: number): void {
  clearedRows.forEach((y) => {
    if (y >= TOP_ROW)
      fill(WELL_X + margin * CELL, y * CELL + ORIGIN_Y, (10 - 2 * margin) * CELL, CELL, colour);
  });
}

/** `done` draws what the flash and the falling rows may have covered. */
export function animateClearing(done: () => void): void {
  afterClearing = done;
  fillClearedRows(0, WHITE);
  after(GAME_TIMER_C, FRAME_MS, () => {
    fillClearedRows(2, BLACK);
    after(GAME_TIMER_C, FRAME_MS, finishClearing);
  });
}
