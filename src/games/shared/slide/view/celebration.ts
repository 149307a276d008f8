import { after, GAME_TIMER_B, HAS_FRAME } from "espruino-arcade/game";
import { drawBoard, drawFrame } from "./board-view";
import { FLASHES } from "./layout.const";

/** This is well within the second for which the shell leaves a game's last screen in view. */
export const CELEBRATION_MS = 700;
const FLASH_MS = 150;

/**
 * Flashes the frame. The colour depends on the time that is left, so if drawing is slow some flashes are
 * skipped, and the celebration still ends on time and in the same picture.
 */
export function flashUntil(end: number): void {
  const flashesLeft = Math.max(0, ((end - Date.now()) / FLASH_MS) | 0);
  if (flashesLeft) after(GAME_TIMER_B, FLASH_MS, flashUntil, end);
  if (HAS_FRAME) drawBoard(true, FLASHES[flashesLeft]);
  else drawFrame(FLASHES[flashesLeft]);
}
