import {
  after,
  cancel,
  defer,
  DOWN,
  drawScene,
  GAME_TIMER_B,
  GAME_TIMER_C,
  HAS_ARROWS,
  HAS_FRAME,
  label,
  LARGE,
  NO_REPEAT,
  OK,
  playMusic,
  playTime,
  playTune,
  present,
  RIGHT,
  runPlayClock,
  stopMusic,
  TOUCH,
  UP,
  X,
  Y,
  type Finish,
  type Game,
} from "espruino-arcade/game";
import {
  clearedRows,
  drawPanels,
  drawPiece,
  drawPile,
  everySecond,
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
import { LOCK_TUNES, TURN_TUNE } from "../shared/tetris/play/tunes.const";
import { FLOOR_ROW } from "../shared/tetris/rules/well.const";
import { GAME_OVER_TEXT } from "../shared/tetris/view/layout.const";
import { AIMS, CONTROLS, HAS_HALF_TURN } from "./controls.const";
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
import { HALF_WAY } from "./rules/srs";
import {
  DELAY_OPTION,
  LEVEL_OPTION,
  MODE_OPTION,
  PERIOD_OPTION,
  SOFT_DROP_OPTION,
  TIMINGS,
} from "./settings.const";
import { COUNT_TUNE, GO_TUNE, HOLD_TUNE, MUSIC } from "./tunes.const";
import { announceLock, showCallout } from "./view/callout";
import { afterClearing, animateClearing, finishClearing } from "./view/clear-animation";
import { erasePiece, showPiece, showStepWithGhost } from "./view/ghost";
import { BLANKS, COUNT_BOX, LAYOUT } from "./view/layout.const";
import { SKIN } from "./view/skin.const";
import { drawFigures, showFigures, showHeld, showQueue, showScore } from "./view/status";
import { CELL } from "./view/well.const";
import { figures, standing } from "./view/words";

const LOCK_TIMER = GAME_TIMER_B;
/** No rows are being cleared before the game has begun, so their timer is free. */
const COUNT_TIMER = GAME_TIMER_C;
const COUNT_FROM = 3;
const COUNT_MS = 600;
/** A hard drop this soon after a piece locked by itself was meant for that piece, and is ignored. */
const LATE_DROP_MS = 150;
/** The figures stay for this long after the end, and then make way for the ending's window. */
const LAST_LOOK_MS = 1300;
/** It stands for Menu and Up together, and follows the real buttons. */
const HALF_TURN = Y + 1;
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
/** What the countdown shows, or 0 once the game has begun. */
let count: number;
/** The play time before which a hard drop is ignored. */
let dropsFrom: number;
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
  after(LOCK_TIMER, LOCK_DELAY_MS, land);
}

/**
 * Called after a move that began or ended with the piece resting. Once the piece has used up its resets, a
 * delay that is running is not started again, and a piece that comes to rest anew locks at once.
 */
function reviewLockDelay(wasResting: boolean): void {
  if (gap) cancel(LOCK_TIMER);
  else if (resets <= MOST_RESETS) restartLockDelay();
  else if (!wasResting) defer(land);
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

function drawWell(): void {
  finishClearing();
  drawPile();
  if (!over) showPiece();
}

function hideWords(): void {
  drawScene(BLANKS);
}

function draw(paused?: boolean): void {
  drawPanels();
  showQueue();
  showHeld();
  drawWell();
  // A pause wipes words outside the menu's window too. Only a deferred task can paint there.
  if (LARGE) defer(paused || over ? hideWords : drawFigures);
  else drawFigures();
}

function stop(): void {
  if (count) drawWell();
  else finishClearing();
  showCallout();
  hideWords();
}

const isTimeUp = (): boolean => playTime() + EARLY_TIMER_MS >= (mode.limitMs || Infinity);

function end(): void {
  const isFinished = isRace && !linesLeft();
  // A race competes by its time alone, and so only if it is finished.
  const result = isFinished
    ? { timeMs: playTime(), figures: figures() }
    : { score: isRace ? 0 : score, figures: figures() };
  over = true;
  letGo();
  defer(drawWell);
  defer(showFigures);
  defer(showCallout);
  finish(
    isFinished ? "Finished!" : isTimeUp() ? "Time is up!" : GAME_OVER_TEXT,
    isFinished || isTimeUp(),
    result,
  );
  if (LARGE) defer(() => after(LOCK_TIMER, LAST_LOOK_MS, hideWords));
}

function passSecond(): void {
  showFigures();
  if (isTimeUp()) end();
}

/** The piece locks. A hard drop gives the `rows` that it lies below where it is shown. @hot */
function land(rows?: number): void {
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
function press(button: number): number {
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

function run(): void {
  if (count) {
    runPlayClock(false);
    label(COUNT_BOX(), count);
    playTune(COUNT_TUNE);
    return after(COUNT_TIMER, COUNT_MS, () => {
      if (!--count) {
        drawWell();
        playTune(GO_TUNE);
        runPlayClock(true);
      }
      run();
    });
  }
  resumeGravity(tickMs, applyGravity);
  rowsPulled = (((playTime() - ticksFrom) / tickMs) | 0) * rowsPerTick;
  if (!gap && !lockTime) restartLockDelay();
  else if (!gap) after(LOCK_TIMER, Math.max(0, Math.min(LOCK_DELAY_MS, lockTime - playTime())), land);
  if (isRace || mode.limitMs) everySecond(passSecond);
  playMusic(MUSIC);
}

export default function openModern(onFinish: Finish): Game {
  finish = onFinish;
  const game: Game = {
    controls: (settings) => AIMS.split(",")[settings[MODE_OPTION]] + CONTROLS,
    actions: ["Turn back", "Hold"],
    canAct: (button) => !count && (button === X || !holdUsed),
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
      dropsFrom = 0;
      // A game that was saved during its countdown has had its clock run for an instant.
      count = settings[MODE_OPTION] !== MARATHON && playTime() < EARLY_TIMER_MS ? COUNT_FROM : 0;
      stopMusic();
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
    run,
    press,
  };
  openView(LAYOUT(), SKIN());
  if (LARGE) game.stop = stop;
  if (HAS_HALF_TURN)
    game.moreActions = [{ label: "Half turn", canRun: () => !count, run: () => press(HALF_TURN) }];
  if (TOUCH) game.touch = gestures(press, true, true);
  return game;
}
