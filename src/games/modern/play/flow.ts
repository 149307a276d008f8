// What happens to a piece as time passes: it falls, rests and locks, until the game ends.
import {
  after,
  cancel,
  defer,
  GAME_TIMER_B,
  HAS_FRAME,
  playTime,
  playTune,
  present,
  type Finish,
} from "espruino-arcade/game";
import {
  clearedRows,
  drawPiece,
  everySecond,
  letGo,
  restartGravity,
  resumeGravity,
  score,
  showFall,
  showLocked,
  ticksFrom,
} from "../../shared/tetris";
import { LOCK_TUNES } from "../../shared/tetris/play/tunes.const";
import { GAME_OVER_TEXT } from "../../shared/tetris/view/layout.const";
import { isRace, linesLeft, mode } from "../rules/mode";
import {
  fall,
  gap,
  lastSpin,
  LOCK_DELAY_MS,
  lockModern,
  lockTime,
  MOST_RESETS,
  resets,
  setLockTime,
} from "../rules/modern";
import { msPerRow } from "../rules/modern-score";
import { announceLock, showCallout } from "../view/callout";
import { afterClearing, animateClearing, finishClearing } from "../view/clear-animation";
import { showPiece } from "../view/ghost";
import { drawWell, showAsOver } from "../view/screen";
import { showFigures, showQueue, showScore } from "../view/status";
import { CELL } from "../view/well.const";
import { figures } from "../view/words";

const LOCK_TIMER = GAME_TIMER_B;
/** A hard drop this soon after a piece locked by itself was meant for that piece, and is ignored. */
const LATE_DROP_MS = 150;
/** Ticks come no faster than this. Where gravity is faster, each tick takes several rows. */
const SHORTEST_TICK_MS = 50;
/** The timer that counts the seconds may fire this much too soon. */
const EARLY_TIMER_MS = 50;
const GRAVITY_POINTS = 0;

let finish: Finish;
export let rowsPerTick: number;
let tickMs: number;
/** The rows that gravity has pulled since `ticksFrom`, whether or not the piece had room to fall. */
let rowsPulled: number;
/** The play time before which a hard drop is ignored. */
export let dropsFrom: number;

function setSpeed(): void {
  const rowMs = msPerRow();
  rowsPerTick = Math.ceil(SHORTEST_TICK_MS / rowMs);
  tickMs = (rowsPerTick * rowMs + 0.5) | 0;
}

function restartLockDelay(): void {
  setLockTime(playTime() + LOCK_DELAY_MS);
  after(LOCK_TIMER, LOCK_DELAY_MS, land);
}

/**
 * Called after a move that began or ended with the piece resting. Once the piece has used up its resets, a
 * delay that is running is not started again, and a piece that comes to rest anew locks at once.
 */
export function reviewLockDelay(wasResting: boolean): void {
  if (gap) cancel(LOCK_TIMER);
  else if (resets <= MOST_RESETS) restartLockDelay();
  else if (!wasResting) defer(land);
}

export function lower(rows: number, pointsPerRow: number): void {
  const fallen = fall(rows, pointsPerRow);
  if (!fallen) return;
  showFall(fallen * CELL);
  if (!gap) reviewLockDelay(false);
}

/**
 * Lowers the piece by as many rows as the clock says are due, so that late ticks do not slow a fast level.
 * After a long stall it does not try to catch up.
 */
export function applyGravity(): void {
  const due = (((playTime() - ticksFrom + 1) * rowsPerTick) / tickMs) | 0;
  if (afterClearing) finishClearing();
  lower(Math.min(due - rowsPulled, 2 * rowsPerTick - 1), GRAVITY_POINTS);
  rowsPulled = due;
}

export function startPiece(): void {
  rowsPulled = 0;
  restartGravity(tickMs, applyGravity);
  if (gap) cancel(LOCK_TIMER);
  else restartLockDelay();
}

export function end(isTimeUp?: boolean): void {
  const isFinished = isRace && !linesLeft();
  // A race competes by its time alone, and so only if it is finished.
  const result = isFinished
    ? { timeMs: playTime(), figures: figures() }
    : { score: isRace ? 0 : score, figures: figures() };
  showAsOver(true);
  letGo();
  defer(drawWell);
  defer(showFigures);
  defer(showCallout);
  finish(
    isFinished ? "Finished!" : isTimeUp ? "Time is up!" : GAME_OVER_TEXT,
    isFinished || !!isTimeUp,
    result,
  );
}

/** The piece locks. A hard drop gives the `rows` that it lies below where it is shown. @hot */
export function land(rows?: number): void {
  if (afterClearing) finishClearing();
  if (rows === undefined) dropsFrom = playTime() + LATE_DROP_MS;
  showLocked((rows || 0) * CELL);
  if (!lockModern() || (isRace && !linesLeft())) return end();
  if (clearedRows.length) {
    animateClearing(showPiece);
    drawPiece();
    setSpeed();
  } else showPiece();
  // The well, the previews and the score are far apart. Sending each by itself saves sending what lies
  // between.
  if (HAS_FRAME) present();
  showQueue();
  if (HAS_FRAME) present();
  showScore();
  if (clearedRows.length || lastSpin) defer(announceLock);
  letGo();
  playTune(LOCK_TUNES[clearedRows.length]);
  startPiece();
}

export function startFlow(onFinish: Finish): void {
  finish = onFinish;
  dropsFrom = 0;
  showAsOver(false);
  setSpeed();
}

/** Starts the timers from where they stood. */
export function runFlow(): void {
  resumeGravity(tickMs, applyGravity);
  rowsPulled = (((playTime() - ticksFrom) / tickMs) | 0) * rowsPerTick;
  if (!gap && !lockTime) restartLockDelay();
  else if (!gap) after(LOCK_TIMER, Math.max(0, Math.min(LOCK_DELAY_MS, lockTime - playTime())), land);
  if (isRace || mode.limitMs)
    everySecond(() => {
      showFigures();
      if (playTime() + EARLY_TIMER_MS >= (mode.limitMs || Infinity)) end(true);
    });
}
