import {
  after,
  cancel,
  defer,
  DOWN,
  everySecond,
  GAME_TIMER_B,
  HAS_ARROWS,
  HAS_FRAME,
  LARGE,
  NARROW,
  NO_REPEAT,
  OK,
  playTime,
  present,
  RIGHT,
  TOUCH,
  UP,
  X,
  type Finish,
  type Game,
  type Result,
} from "espruino-arcade/game";
import {
  afterLock,
  clearedRows,
  drawPiece,
  drawPile,
  gestures,
  letGo,
  lines,
  openView,
  restartGravity,
  resumeGravity,
  score,
  showFall,
  showLocked,
  ticksFrom,
} from "../shared/tetris";
import { FLOOR_ROW } from "../shared/tetris/rules/well.const";
import { GAME_OVER_TEXT, MODERN_LAYOUT } from "../shared/tetris/view/layout.const";
import { CELL } from "../shared/tetris/view/shapes.const";
import { MODERN_SKIN } from "../shared/tetris/view/skins.const";
import { chooseMode, isRace, linesLeft, mode } from "./rules/mode";
import {
  fall,
  gap,
  hold,
  holdUsed,
  lastSpin,
  LOCK_DELAY_MS,
  lockModern,
  lockTime,
  MOST_RESETS,
  resets,
  restoreModern,
  saveModern,
  setLockTime,
  shift,
  startModern,
  turn,
} from "./rules/modern";
import { msPerRow } from "./rules/modern-score";
import { MARATHON, MODE_NAMES, SPRINT, SPRINT_LINES } from "./rules/modes.const";
import {
  CONTROLS,
  DELAY_OPTION,
  LEVEL_OPTION,
  MODE_OPTION,
  PERIOD_OPTION,
  SOFT_DROP_OPTION,
  TIMINGS,
} from "./settings.const";
import { afterClearing, animateClearing, finishClearing } from "./view/clear-animation";
import { erasePiece, showPiece, showStepWithGhost } from "./view/ghost";
import { standing } from "./view/standing";
import {
  announceLock,
  drawStatus,
  figures,
  openStatus,
  runStatus,
  showHeld,
  showProgress,
  showQueue,
  showScore,
} from "./view/status";

const LOCK_TIMER = GAME_TIMER_B;
/** Ticks come no faster than this. Where gravity is faster, each tick takes several rows. */
const SHORTEST_TICK_MS = 50;
const SOFT_DROP_DELAY = 100;
const SOFT_DROP_MS = 33;
/** The timer that counts the seconds may fire this much too soon. */
const EARLY_TIMER_MS = 50;
// The points for each row that a piece falls.
const GRAVITY_POINTS = 0;
const SOFT_DROP_POINTS = 1;
const HARD_DROP_POINTS = 2;

let finish: Finish;
let rowsPerTick: number;
let repeatDelay: number;
let over: boolean;
/** How many rows each step of a soft drop takes. */
let softDropRows = 1;
let tickMs: number;
/** The rows that gravity has pulled since `ticksFrom`, whether or not the piece had room to fall. */
let rowsPulled: number;

function setSpeed(): void {
  const rowMs = msPerRow();
  rowsPerTick = Math.ceil(SHORTEST_TICK_MS / rowMs);
  tickMs = (rowsPerTick * rowMs + 0.5) | 0;
}

function restartLockDelay(): void {
  setLockTime(playTime() + LOCK_DELAY_MS);
  after(LOCK_TIMER, LOCK_DELAY_MS, land, 0);
}

/**
 * Called after a move that began or ended with the piece resting. Once the piece has used up its resets, a
 * delay that is running is not started again, and a piece that comes to rest anew locks at once.
 */
function reviewLockDelay(wasResting: boolean): void {
  if (gap) cancel(LOCK_TIMER);
  else if (resets <= MOST_RESETS) restartLockDelay();
  else if (!wasResting) defer(() => land(0));
}

function lower(rows: number, pointsPerRow: number): void {
  const fallen = fall(rows, pointsPerRow);
  if (!fallen) return;
  showFall(fallen * CELL);
  if (!gap) reviewLockDelay(false);
}

/**
 * Lowers the piece by as many rows as the clock says are due, so that late ticks do not slow a fast level.
 * After a long stall it does not try to catch up.
 */
function applyGravity(): void {
  const due = (((playTime() - ticksFrom + 1) * rowsPerTick) / tickMs) | 0;
  if (afterClearing) finishClearing();
  lower(Math.min(due - rowsPulled, 2 * rowsPerTick - 1), GRAVITY_POINTS);
  rowsPulled = due;
}

function startPiece(): void {
  rowsPulled = 0;
  restartGravity(tickMs, applyGravity);
  if (gap) cancel(LOCK_TIMER);
  else restartLockDelay();
}

function draw(): void {
  finishClearing();
  drawStatus();
  drawPile();
  if (!over) showPiece();
}

const isTimeUp = (): boolean => playTime() + EARLY_TIMER_MS >= (mode.limitMs || Infinity);

function end(): void {
  const won = isRace && !linesLeft();
  over = true;
  letGo();
  // A race competes by its time alone, and so only if it is finished.
  const result: Result = won ? { timeMs: playTime() } : { score: isRace ? 0 : score };
  result.figures = figures();
  defer(draw);
  finish(won ? "Finished!" : isTimeUp() ? "Time is up!" : GAME_OVER_TEXT, won, result);
}

function countDown(): void {
  if (NARROW) showScore();
  showProgress();
  if (isTimeUp()) end();
}

/** The piece locks, `rows` below where it is shown. @hot */
function land(rows: number): void {
  if (afterClearing) finishClearing();
  showLocked(rows * CELL);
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
  afterLock();
  startPiece();
}

function swapHeld(): void {
  erasePiece();
  if (!hold()) return end();
  showPiece();
  showQueue();
  showHeld();
  letGo();
  startPiece();
}

/** @hot */
function pressOther(button: number): number {
  const wasResting = !gap;
  if (button === OK) land(fall(gap, HARD_DROP_POINTS));
  else if (button === DOWN) {
    lower(softDropRows, SOFT_DROP_POINTS);
    showScore();
    return SOFT_DROP_DELAY;
  } else if (button !== UP && button !== X) {
    if (!holdUsed) swapHeld();
  } else if (turn(button === UP ? 1 : -1)) {
    erasePiece();
    showPiece();
    reviewLockDelay(wasResting);
  }
  return NO_REPEAT;
}

/**
 * At the fast levels a press can come between two ticks. Gravity is applied first, so that the move starts
 * from where the piece has fallen to by then. @hot
 */
function press(button: number): number {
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

export default function openModern(onFinish: Finish): Game {
  finish = onFinish;
  const game: Game = {
    controls: CONTROLS,
    actions: ["Turn back", "Hold"],
    canAct: (button) => button === X || !holdUsed,
    category: (settings) => settings[MODE_OPTION],
    describeCategory: (index) => MODE_NAMES.split(",")[index],
    start(settings, saved) {
      chooseMode(settings[MODE_OPTION]);
      if (saved) restoreModern(settings[LEVEL_OPTION] + 1, saved);
      else startModern(settings[LEVEL_OPTION] + 1);
      // A Sprint would have ended by this many lines, so this is a Marathon, whatever the settings say.
      if (lines >= SPRINT_LINES && settings[MODE_OPTION] === SPRINT) settings[MODE_OPTION] = MARATHON;
      chooseMode(settings[MODE_OPTION]);
      over = false;
      openStatus();
      setSpeed();
      if (HAS_ARROWS) {
        const [delays, periods, softDrops] = TIMINGS();
        const softDropMs = softDrops[settings[SOFT_DROP_OPTION]];
        repeatDelay = delays[settings[DELAY_OPTION]];
        softDropRows = softDropMs ? 1 : FLOOR_ROW;
        game.repeatMs = [periods[settings[PERIOD_OPTION]], softDropMs || SOFT_DROP_MS];
      }
    },
    save: saveModern,
    standing,
    draw,
    run() {
      resumeGravity(tickMs, applyGravity);
      rowsPulled = (((playTime() - ticksFrom) / tickMs) | 0) * rowsPerTick;
      if (!gap && !lockTime) restartLockDelay();
      else if (!gap) after(LOCK_TIMER, Math.max(0, Math.min(LOCK_DELAY_MS, lockTime - playTime())), land, 0);
      runStatus();
      if (mode.limitMs) everySecond(countDown);
    },
    press,
  };
  openView(MODERN_LAYOUT(), MODERN_SKIN());
  if (LARGE) {
    game.title = "Modern";
    game.stop = finishClearing;
  }
  if (TOUCH) game.touch = gestures(press, true, true);
  return game;
}
