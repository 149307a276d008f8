import { DOWN, LEFT, OK, UP, X } from "../../platform/buttons";
import {
  after,
  cancel,
  every,
  everySecond,
  GAME_TIMER_A,
  GAME_TIMER_B,
  GAME_TIMER_D,
  playTime,
} from "../../platform/clock";
import { TOUCH } from "../../platform/device.const";
import type { Finish, Game } from "../../platform/game";
import { formatTime } from "../../platform/screen";
import {
  canHold,
  DELAY_IS_SPENT,
  DELAY_RESTARTS,
  DELAY_STOPS,
  fall,
  gap,
  held,
  hold,
  lastSpin,
  LOCK_DELAY_MS,
  lockModern,
  saveModern,
  settle,
  shift,
  SPRINT_LINES,
  startModern,
  turn,
} from "../rules/modern";
import { hardStreak, level, msPerRow, streak } from "../rules/modern-score";
import { clearedRows } from "../rules/piece";
import { lines, queue, score, type SavedRound } from "../rules/round";
import { stackTop } from "../rules/well";
import { FLOOR_ROW } from "../rules/well.const";
import { animateClearing, finishClearing, forgetClearing } from "../view/clear-animation";
import { GAME_OVER_TEXT, MODERN_LAYOUT } from "../view/layout.const";
import { drawPanels, showPreview, showValue } from "../view/panels";
import { drawWithGhost, moveWithGhost } from "../view/piece-view";
import { drawStack } from "../view/stack-view";
import { showLock } from "./common";
import {
  DELAY_OPTION,
  LEVEL_OPTION,
  MODE_OPTION,
  MODERN_CONTROLS,
  MODERN_OPTIONS,
  PERIOD_OPTION,
  REPEAT_DELAYS,
  REPEAT_PERIODS,
} from "./controls.const";

const GRAVITY_TIMER = GAME_TIMER_A;
const LOCK_TIMER = GAME_TIMER_B;
const CALLOUT_TIMER = GAME_TIMER_D;
const CALLOUT_MS = 1500;
/** Faster gravity takes several rows at a tick. */
const SHORTEST_TICK_MS = 50;
const SOFT_DROP_DELAY = 100;

function showCallout(what: string, bonus: string): void {
  showValue(3, what);
  showValue(4, bonus);
}

function announceLock(): void {
  const rows = clearedRows.length;
  const what =
    stackTop === FLOOR_ROW
      ? "All clear"
      : ["", "Mini spin", "T-spin"][lastSpin] || (rows === 4 ? "Tetris" : "");
  const bonus = rows && hardStreak > 1 ? "B2B x1.5" : streak > 1 ? "Combo " + (streak - 1) : "";
  if (!what && !bonus) return;
  showCallout(what, bonus);
  after(CALLOUT_TIMER, CALLOUT_MS, () => showCallout("", ""));
}

export function modern(finish: Finish): Game {
  let over: boolean;
  let sprint: number;
  let repeatDelay: number;

  function showScore(): void {
    showValue(0, sprint ? formatTime(playTime()) : score);
  }

  function showStatus(): void {
    showScore();
    showValue(1, sprint ? Math.max(0, SPRINT_LINES - lines) : lines);
    showValue(2, level());
    for (let place = 0; place < 4; place++) showPreview(place, place < 3 ? queue[place] : held);
  }

  function startFalling(): void {
    const rowMs = msPerRow();
    const rows = Math.ceil(SHORTEST_TICK_MS / rowMs);
    every(GRAVITY_TIMER, Math.floor(rows * rowMs + 0.5), () => fall(rows, 0) && moved());
    if (gap) cancel(LOCK_TIMER);
    else after(LOCK_TIMER, LOCK_DELAY_MS, land);
  }

  function end(): void {
    const won = !!sprint && lines >= SPRINT_LINES;
    const result = won ? [-playTime()] : sprint ? undefined : [score];
    drawStack();
    showStatus();
    over = true;
    finish(won ? "Finished!" : GAME_OVER_TEXT, won, result);
  }

  const drawNewPiece = (): void => drawWithGhost(gap);

  function land(): void {
    finishClearing();
    if (!lockModern() || (sprint && lines >= SPRINT_LINES)) return end();
    showLock();
    if (clearedRows.length) animateClearing(drawNewPiece);

    drawNewPiece();
    showStatus();
    announceLock();
    startFalling();
  }

  /** @hot */
  function moved(): void {
    const delay = settle();
    moveWithGhost(gap);
    if (delay === DELAY_STOPS) cancel(LOCK_TIMER);
    else if (delay === DELAY_RESTARTS) after(LOCK_TIMER, LOCK_DELAY_MS, land);
    else if (delay === DELAY_IS_SPENT) land();
  }

  function swapHeld(): void {
    if (!hold()) return end();
    moveWithGhost(gap);
    showStatus();
    startFalling();
  }

  function pressOther(button: number): number {
    if (button === UP || button === X) {
      if (turn(button === UP ? 1 : -1)) moved();
    } else if (button === DOWN) {
      if (fall(1, 1)) moved();
      showScore();
      return over ? 0 : SOFT_DROP_DELAY;
    } else if (button === OK) {
      if (fall(gap, 2)) moveWithGhost(0);
      land();
    } else if (canHold()) swapHeld();
    return 0;
  }

  const game: Game = {
    controls: MODERN_CONTROLS,
    options: MODERN_OPTIONS,
    actions: ["Turn back", "Hold"],
    category: (settings) => settings[MODE_OPTION],
    // A time is kept negative, so that more is better.
    describeBest: (best) =>
      best[0] < 0 ? formatTime(-best[0]) + "." + (((-best[0] % 1000) / 100) | 0) : "" + best[0],
    start(settings, saved) {
      over = false;
      sprint = settings[MODE_OPTION];
      if (!TOUCH) {
        repeatDelay = REPEAT_DELAYS[settings[DELAY_OPTION]];
        game.repeatMs = REPEAT_PERIODS[settings[PERIOD_OPTION]];
      }
      startModern(settings[LEVEL_OPTION] + 1, saved as SavedRound);
    },
    save: saveModern,
    draw() {
      forgetClearing();
      drawPanels("Modern", sprint ? MODERN_LAYOUT.replace("Score", "Time") : MODERN_LAYOUT);
      showStatus();
      drawStack();
      if (!over) drawNewPiece();
    },
    run() {
      startFalling();
      if (sprint) everySecond(showScore);
    },
    press(button) {
      if (button >= UP) return pressOther(button);
      if (shift(button === LEFT ? -1 : 1)) moved();
      return over ? 0 : repeatDelay;
    },
  };
  return game;
}
