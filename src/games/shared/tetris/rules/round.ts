// What every rule set keeps besides the well and the piece.
import { demand, list, MOST, text, whole, wholes, type Saved } from "espruino-arcade/game";
import { bottomRow, move, place, pose, position } from "./piece";
import { CLASSIC_POSES, FIRST_CLASSIC_POSE } from "./pieces.const";
import { resetWell, saveWell } from "./well";
import { CELL_COUNT, FLOOR_ROW } from "./well.const";

export let score: number;
export let lines: number;
/** The poses of the pieces to come. */
export let queue: number[];
/** The play time from which gravity's ticks are counted. */
export let ticksFrom: number;

// Places in a saved round. The oldest saves end after OWN.
const WELL = 0;
const POSE = 1;
const POSITION = 2;
const SCORE = 3;
const LINES = 4;
const QUEUE = 5;
const OWN = 6;
const TICKS_FROM = 7;

/** @hot */
export function addScore(points: number, rows: number): void {
  score += points;
  lines += rows;
}

export function countTicksFrom(time: number): void {
  ticksFrom = time;
}

export function startRound(firstOpenRow: number): void {
  resetWell(firstOpenRow, "");
  score = lines = ticksFrom = 0;
  queue = [];
}

/**
 * Checks a saved round and restores it. Returns the part that the rule set saved for itself. `forbiddenCells`
 * matches any digit that this rule set's well cannot hold.
 */
export function restoreRound(
  saved: Saved,
  firstOpenRow: number,
  forbiddenCells: RegExp,
  isClassic: boolean,
): Saved {
  const round = list(saved);
  const firstPose = isClassic ? FIRST_CLASSIC_POSE : 0;
  const lastPose = FIRST_CLASSIC_POSE - 1 + (isClassic ? CLASSIC_POSES : 0);
  resetWell(firstOpenRow, text(round[WELL], forbiddenCells));
  place(whole(round[POSE], firstPose, lastPose), whole(round[POSITION], 0, CELL_COUNT));
  score = whole(round[SCORE], 0, MOST);
  lines = whole(round[LINES], 0, MOST);
  queue = wholes(round[QUEUE], firstPose, lastPose);
  ticksFrom = whole(round[TICKS_FROM] || 0, 0, MOST);
  // The piece must fit where it is. Only in Classic can a piece in the queue be turned already.
  demand(
    bottomRow() < FLOOR_ROW && move(0) && queue.length && (isClassic || !queue.some((next) => next & 3)),
  );
  return round[OWN];
}

/** `own` is whatever else the rule set keeps. */
export function saveRound(own: Saved): Saved[] {
  return [saveWell(), pose, position, score, lines, queue, own, ticksFrom];
}
