// The two ways to vary the game: gravity, and no timer with Undo.
import { textOf, wholes, type Saved } from "espruino-arcade/game";
import { columns, flipBits, FIRST_KIND, hasTile, putPairBack, rows, tiles } from "./board";
import { takeBackPoints } from "./score";
import { restartSearch, setOpenPair } from "./search";

const ROW_STEP = 16;
const UNDO_DEPTH = 24;

export let hasGravity = false;
export let isUntimed = false;

/**
 * The pairs that can be taken back, with the latest last. Each is one number, which takes far less RAM than a
 * list would. From its high byte down it holds the pair's points, its kind, its upper cell and its lower cell.
 */
export let history: number[];

export function startVariants(gravity: boolean, untimed: boolean, savedHistory: Saved): void {
  hasGravity = gravity;
  isUntimed = untimed;
  history = wholes(savedHistory, 0, Infinity);
}

export const canUndo = (): boolean => history.length > 0;

/** A reshuffle moves every tile, so nothing from before it can be taken back. */
export function forgetHistory(): void {
  history = [];
}

/** Swaps an empty cell with a tile. */
function exchange(one: number, other: number): void {
  const kind = tiles[one];
  tiles[one] = tiles[other];
  tiles[other] = kind;
  flipBits(one);
  flipBits(other);
}

function closeGap(gap: number): void {
  for (; hasTile(gap - ROW_STEP); gap -= ROW_STEP) exchange(gap, gap - ROW_STEP);
}

/** The opposite of `closeGap`: raises the tile in this cell, and all that lie on it. */
function openGap(cell: number): void {
  let gap = cell;
  while (hasTile(gap)) gap -= ROW_STEP;
  for (; gap < cell; gap += ROW_STEP) exchange(gap, gap + ROW_STEP);
}

/** Call this when a pair of this kind has been removed from the board and scored. */
export function afterPair(first: number, second: number, kind: number, points: number): void {
  const upper = Math.min(first, second);
  const lower = Math.max(first, second);
  if (isUntimed)
    history = history.slice(1 - UNDO_DEPTH).concat((points << 24) | (kind << 16) | (upper << 8) | lower);
  if (!hasGravity) return;
  closeGap(upper);
  closeGap(lower);
  // Tiles that fall can close a path, so the open pair that was known may be one no longer.
  restartSearch();
}

/** Whether a move of a saved history has cells and a kind that can be put back on this board now. */
function fitsBack(upper: number, lower: number, kind: number, kinds: string): boolean {
  const isOnBoard = (cell: number): boolean =>
    cell > ROW_STEP && cell >> 4 <= rows && !!(cell & 15) && (cell & 15) <= columns;
  // With gravity a column must have room at its top, and for both tiles if they share it.
  const tops = hasGravity
    ? [ROW_STEP + (upper & 15), ROW_STEP + (lower & 15) + ((upper ^ lower) & 15 ? 0 : ROW_STEP)]
    : [upper, lower];
  return (
    upper < lower &&
    isOnBoard(upper) &&
    isOnBoard(lower) &&
    !tops.some(hasTile) &&
    kind >= FIRST_KIND &&
    kinds.indexOf(textOf(kind)) >= 0
  );
}

/** Puts the last pair back, and returns its upper cell. If that cannot be done, it returns 0 and forgets the history. */
export function undoPair(kinds: string): number {
  const move = history.pop() || 0;
  const [points, kind, upper, lower] = [move >> 24, (move >> 16) & 255, (move >> 8) & 255, move & 255];
  if (!fitsBack(upper, lower, kind, kinds)) {
    forgetHistory();
    return 0;
  }
  if (hasGravity) {
    openGap(lower);
    openGap(upper);
  }
  putPairBack(upper, lower, kind);
  takeBackPoints(points);
  setOpenPair(upper, lower);
  return upper;
}
