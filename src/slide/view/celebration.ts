import { after, GAME_TIMER_B } from "../../platform/clock";
import { MONO } from "../../platform/device.const";
import { label } from "../../platform/screen";
import { drawFrame } from "./board-view";
import { CHEER_BOXES, FLASHES } from "./layout.const";

export const SOLVED = "Solved!";
/** They fit into the second for which the shell leaves the last screen in view. */
export const FLASH_COUNT = 4;
const FLASH_MS = 200;

export function flash(flashesLeft: number): void {
  const phase = flashesLeft % FLASHES.length;
  drawFrame(FLASHES[phase]);
  if (!MONO) label(CHEER_BOXES[phase], SOLVED);
  if (flashesLeft) after(GAME_TIMER_B, FLASH_MS, flash, flashesLeft - 1);
}
