// Modern's full rows flash, and then go. The rules have moved on already, so play is never held up.
import { after, cancel, GAME_TIMER_C, quickFill, WHITE } from "espruino-arcade/game";
import { clearedRows, drawCollapse } from "../../shared/tetris";
import { TOP_ROW } from "../../shared/tetris/rules/well.const";
import { CELL, ORIGIN_Y, WELL_WIDTH, WELL_X } from "./well.const";

const FLASH_MS = 120;

/**
 * What to draw once the animation is over. It is set only while the screen still shows the rows that were
 * cleared.
 */
export let afterClearing: (() => void) | undefined;

/** Jumps to the end of the animation. Nothing else may draw in the well until this has run. */
export function finishClearing(): void {
  const done = afterClearing;
  if (!done) return;
  afterClearing = undefined;
  cancel(GAME_TIMER_C);
  drawCollapse();
  done();
}

/** `done` draws what the flash and the falling rows may have covered. */
export function animateClearing(done: () => void): void {
  afterClearing = done;
  after(GAME_TIMER_C, FLASH_MS, finishClearing);
  // Four rows always lie together, so one fill does for them.
  if (clearedRows.length > 3 && clearedRows[0] >= TOP_ROW)
    quickFill(WELL_X, clearedRows[0] * CELL + ORIGIN_Y, WELL_WIDTH, 4 * CELL, WHITE);
  else
    clearedRows.forEach(
      (y) => y >= TOP_ROW && quickFill(WELL_X, y * CELL + ORIGIN_Y, WELL_WIDTH, CELL, WHITE),
    );
}
