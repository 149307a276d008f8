// Today's Tetris: seven-bag, hold and lock delay.
import { random } from "../../platform/random";
import { hardStreak, scoreLock, startScoring, streak } from "./modern-score";
import { bottomRow, clearFullRows, dropDistance, enterAtTop, lock, move, pose } from "./piece";
import { STRIDE } from "./pieces.const";
import { addScore, queue, saveRound, startRound, type SavedRound } from "./round";
import { spinOf, turnWithKicks } from "./srs";
import { TOP_ROW } from "./well.const";

export const LOCK_DELAY_MS = 500;
export const SPRINT_LINES = 40;
export const NOTHING_HELD = -1;
const MOST_RESETS = 15;
const PREVIEWS = 3;

// What a move does to the lock delay.
export const DELAY_STOPS = 0;
export const DELAY_RESTARTS = 1;
export const DELAY_RUNS_ON = 2;
export const DELAY_IS_SPENT = 3;

export let held: number;
/** The rows between the piece and its ghost. */
export let gap: number;
export let lastSpin: number;
let holdUsed: number;
let lastKick: number;
let lowestRow: number;
let resets: number;

function refillQueue(): void {
  if (queue.length > PREVIEWS) return;
  const bag = [0, 4, 8, 12, 16, 20, 24];
  while (bag.length) queue.push(bag.splice(random(bag.length), 1)[0]);
}

/** It enters above the well, and comes into view at once where there is room. */
function enter(newPose: number): boolean {
  if (!enterAtTop(newPose, 2)) return false;
  if (move(STRIDE)) move(STRIDE);
  gap = dropDistance();
  lowestRow = bottomRow();
  lastKick = resets = 0;
  return true;
}

function enterNext(): boolean {
  refillQueue();
  return enter(queue.shift() as number);
}

export function startModern(startLevel: number, saved?: SavedRound): void {
  const own = saved ? (saved[6] as number[]) : [NOTHING_HELD, 0, 0, 0, 0, 0, 0];
  startRound(2, saved);
  held = own[0];
  holdUsed = own[1];
  lastKick = own[2];
  lowestRow = own[3];
  resets = own[4];
  startScoring(startLevel, own[5], own[6]);
  if (saved) gap = dropDistance();
  else enterNext();
}

export function saveModern(): SavedRound {
  return saveRound([held, holdUsed, lastKick, lowestRow, resets, streak, hardStreak]);
}

/** After the piece has moved or turned: measures its drop, and says what becomes of the lock delay. @hot */
export function settle(): number {
  const wasResting = !gap;
  gap = dropDistance();
  if (wasResting) resets++;
  const row = bottomRow();
  if (row > lowestRow) {
    lowestRow = row;
    resets = 0;
  }
  return gap
    ? DELAY_STOPS
    : resets <= MOST_RESETS
      ? DELAY_RESTARTS
      : wasResting
        ? DELAY_RUNS_ON
        : DELAY_IS_SPENT;
}

export function shift(by: number): boolean {
  if (!move(by)) return false;
  lastKick = 0;
  return true;
}

export function turn(way: number): boolean {
  const kick = turnWithKicks(way);
  lastKick = kick || lastKick;
  return !!kick;
}

/** As many of these rows as there is room for. Returns whether it fell at all. */
export function fall(rows: number, pointsPerRow: number): boolean {
  const fallen = Math.min(rows, gap);
  addScore(fallen * pointsPerRow, 0);
  return fallen > 0 && shift(fallen * STRIDE);
}

export function canHold(): boolean {
  return !holdUsed;
}

/** Returns whether the game goes on. */
export function hold(): boolean {
  const released = held;
  held = pose & ~3;
  holdUsed = 1;
  return released === NOTHING_HELD ? enterNext() : enter(released);
}

/** Returns whether the game goes on. */
export function lockModern(): boolean {
  const inView = bottomRow() >= TOP_ROW;
  lastSpin = spinOf(lastKick);
  lock((pose >> 2) + 1);
  scoreLock(clearFullRows(), lastSpin);
  holdUsed = 0;
  return inView && enterNext();
}
