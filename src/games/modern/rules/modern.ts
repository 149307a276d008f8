// The rules of today's Tetris, with its bags of seven pieces, hold and lock delay.
import { demand, MOST, random, wholes, type Saved } from "espruino-arcade/game";
import {
  addScore,
  bottomRow,
  clearFullRows,
  descend,
  dropDistance,
  enterAtTop,
  lock,
  move,
  pose,
  queue,
  restoreRound,
  saveRound,
  startRound,
} from "../../shared/tetris";
import { FIRST_CLASSIC_POSE } from "../../shared/tetris/rules/pieces.const";
import { FIRST_COLOUR, TOP_ROW } from "../../shared/tetris/rules/well.const";
import { addGarbage, countClearedGarbage, garbageLeft, setGarbageLeft } from "./mode";
import { PREVIEWS } from "./modes.const";
import { endStreak, hardStreak, scoreLock, startScoring, streak } from "./modern-score";
import { NO_TURN, spinOf, turnWithKicks } from "./srs";
import { countLock, startTally, tally } from "./tally";

export const LOCK_DELAY_MS = 500;
export const NOTHING_HELD = -1;
export const MOST_RESETS = 15;
const FIRST_OPEN_ROW = 2;

// Places in what Modern adds to a saved round. The oldest saves end after HARD_STREAK.
const HELD = 0;
const HOLD_USED = 1;
const LAST_KICK = 2;
const LOWEST_ROW = 3;
const RESETS = 4;
const STREAK = 5;
const HARD_STREAK = 6;
const LOCK_TIME = 7;
const GARBAGE_LEFT = 8;
const TALLY = 9;

/** The pose of the held piece, or NOTHING_HELD. */
export let held: number;
/** 1 if the falling piece came from a hold, and so cannot be held. It is a number because it is saved. */
export let holdUsed: number;
/** The rows between the piece and its ghost. At 0 the piece is resting. */
export let gap: number;
export let lastSpin: number;
/** How often the piece has moved while it rested, since it reached its lowest row. */
export let resets: number;
/** The play time at which a resting piece locks, or 0 if that is yet to be set. */
export let lockTime: number;
/** What `turnWithKicks` returned if the piece's last action was a turn, and otherwise NO_TURN. */
let lastKick: number;
let lowestRow: number;

export function setLockTime(time: number): void {
  lockTime = time;
}

function refillQueue(): void {
  // These are the poses of the seven pieces before any turn.
  const bag = [0, 4, 8, 12, 16, 20, 24];
  while (bag.length) queue.push(bag.splice(random(bag.length), 1)[0]);
}

/**
 * Brings a piece in, and returns whether it fits. It enters above the well, and drops into view at once if
 * there is room. @hot
 */
function enter(newPose: number): boolean {
  if (!enterAtTop(newPose, 2)) return false;
  gap = dropDistance();
  const rows = gap > 1 ? 2 : gap;
  descend(rows);
  gap -= rows;
  lowestRow = bottomRow();
  lastKick = resets = lockTime = 0;
  return true;
}

/** @hot */
function enterNext(): boolean {
  if (queue.length <= PREVIEWS) refillQueue();
  return enter(queue.shift() as number);
}

export function startModern(chosenLevel: number): void {
  startRound(FIRST_OPEN_ROW);
  startScoring(chosenLevel, 0, 0);
  held = NOTHING_HELD;
  holdUsed = 0;
  startTally([]);
  // The first bag is drawn before the garbage, so that a deal starts with the same pieces in every mode.
  refillQueue();
  addGarbage();
  enterNext();
}

export function restoreModern(startLevel: number, savedRound: Saved): void {
  const own = wholes(restoreRound(savedRound, FIRST_OPEN_ROW, /[^0-8]/, false), NOTHING_HELD, MOST);
  held = own[HELD];
  holdUsed = own[HOLD_USED];
  lastKick = own[LAST_KICK];
  lowestRow = own[LOWEST_ROW];
  resets = own[RESETS];
  lockTime = own[LOCK_TIME] || 0;
  setGarbageLeft(own[GARBAGE_LEFT] || 0);
  startTally(own.slice(TALLY));
  gap = dropDistance();
  startScoring(startLevel, own[STREAK], own[HARD_STREAK]);
  demand(own.length > HARD_STREAK && (held === NOTHING_HELD || (held < FIRST_CLASSIC_POSE && !(held & 3))));
  // Older saves have too few pieces for the previews. Bags are drawn in turn, so the deal stays the same.
  if (queue.length < PREVIEWS) refillQueue();
}

export function saveModern(): Saved[] {
  const own = [held, holdUsed, lastKick, lowestRow, resets, streak, hardStreak, lockTime];
  return saveRound(own.concat(garbageLeft, tally));
}

/** A new lowest row earns the piece all of its resets again. */
function noteRow(): void {
  const row = bottomRow();
  if (row <= lowestRow) return;
  lowestRow = row;
  resets = 0;
}

/** Moves the piece left (-1) or right (1). Returns whether it moved. @hot */
export function shift(by: number): boolean {
  if (!move(by)) return false;
  if (!gap) resets++;
  lastKick = NO_TURN;
  gap = dropDistance();
  return true;
}

/** `way` is as for `turnWithKicks`. Returns whether it turned. */
export function turn(way: number): boolean {
  const kick = turnWithKicks(way);
  if (!kick) return false;
  if (!gap) resets++;
  lastKick = kick;
  gap = dropDistance();
  noteRow();
  return true;
}

/** Lowers the piece by as many of these rows as there is room for. Returns how many that was. @hot */
export function fall(rows: number, pointsPerRow: number): number {
  if (rows > gap) rows = gap;
  if (rows) {
    addScore(rows * pointsPerRow, 0);
    descend(rows);
    gap -= rows;
    lastKick = NO_TURN;
    noteRow();
  }
  return rows;
}

/** Returns whether the game goes on. */
export function hold(): boolean {
  const released = held;
  held = pose & ~3;
  holdUsed = 1;
  return released === NOTHING_HELD ? enterNext() : enter(released);
}

/** Returns whether the game goes on. @hot */
export function lockModern(): boolean {
  const inView = bottomRow() >= TOP_ROW;
  lastSpin = lastKick && spinOf(lastKick);
  lock(FIRST_COLOUR + (pose >> 2));
  const rows = clearFullRows();
  if (rows || lastSpin) scoreLock(rows, lastSpin);
  if (!rows) endStreak();
  countLock(rows, lastSpin);
  if (rows) countClearedGarbage();
  holdUsed = 0;
  return inView && enterNext();
}
