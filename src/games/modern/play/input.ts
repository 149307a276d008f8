// What Modern's buttons do.
import {
  DOWN,
  NO_REPEAT,
  OK,
  playTime,
  playTune,
  RIGHT,
  UP,
  Y,
  type Game,
  type Settings,
} from "espruino-arcade/game";
import { letGo } from "../../shared/tetris";
import { TURN_TUNE } from "../../shared/tetris/play/tunes.const";
import { FLOOR_ROW } from "../../shared/tetris/rules/well.const";
import { HAS_HALF_TURN } from "../controls.const";
import { fall, gap, hold, holdUsed, shift, turn } from "../rules/modern";
import { HALF_WAY } from "../rules/srs";
import { DELAY_OPTION, PERIOD_OPTION, SOFT_DROP_OPTION, TIMINGS } from "../settings.const";
import { HOLD_TUNE } from "../tunes.const";
import { afterClearing, finishClearing } from "../view/clear-animation";
import { erasePiece, showPiece, showStepWithGhost } from "../view/ghost";
import { showHeld, showQueue, showScore } from "../view/status";
import { CELL } from "../view/well.const";
import { count } from "./countdown";
import { applyGravity, dropsFrom, end, land, lower, reviewLockDelay, rowsPerTick, startPiece } from "./flow";

/** It stands for Menu and Up together, and follows the real buttons. */
export const HALF_TURN = Y + 1;
const SOFT_DROP_DELAY = 100;
const SOFT_DROP_MS = 33;
// The points for each row that a piece falls.
const SOFT_DROP_POINTS = 1;
const HARD_DROP_POINTS = 2;

let repeatDelay: number;
/** How many rows each step of a soft drop takes. */
let softDropRows = 1;

/** Sets how held buttons repeat. */
export function applyTimings(game: Game, settings: Settings): void {
  const [delays, periods, softDrops] = TIMINGS();
  const softDropMs = softDrops[settings[SOFT_DROP_OPTION]];
  repeatDelay = delays[settings[DELAY_OPTION]];
  softDropRows = softDropMs ? 1 : FLOOR_ROW;
  game.repeatMs = [periods[settings[PERIOD_OPTION]], softDropMs || SOFT_DROP_MS];
}

function swapHeld(): void {
  erasePiece();
  if (!hold()) return end();
  showPiece();
  showQueue();
  showHeld();
  letGo();
  playTune(HOLD_TUNE);
  startPiece();
}

/** @hot */
function pressOther(button: number): number {
  const wasResting = !gap;
  if (button === OK) {
    if (playTime() >= dropsFrom) land(fall(gap, HARD_DROP_POINTS));
  } else if (button === DOWN) {
    lower(softDropRows, SOFT_DROP_POINTS);
    showScore();
    return SOFT_DROP_DELAY;
  } else if (button === Y) {
    if (!holdUsed) swapHeld();
  } else if (turn(HAS_HALF_TURN && button === HALF_TURN ? HALF_WAY : button === UP ? 1 : -1)) {
    erasePiece();
    showPiece();
    playTune(TURN_TUNE);
    reviewLockDelay(wasResting);
  }
  return NO_REPEAT;
}

/**
 * At the fast levels a press can come between two ticks. Gravity is applied first, so that the move starts
 * from where the piece has fallen to by then. @hot
 */
export function press(button: number): number {
  // A direction that is held through the countdown is repeating by the time that the game begins.
  if (count) return button > RIGHT ? NO_REPEAT : repeatDelay;
  if (afterClearing) finishClearing();
  if (rowsPerTick > 1) applyGravity();
  if (button > RIGHT) return pressOther(button);
  const wasResting = !gap;
  if (shift(button ? 1 : -1)) {
    showStepWithGhost(button ? CELL : -CELL);
    if (wasResting || !gap) reviewLockDelay(wasResting);
  }
  return repeatDelay;
}
