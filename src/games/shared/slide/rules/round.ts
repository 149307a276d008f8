// One game on the board: its moves, undo, score and save.
import { demand, list, MOST, text, whole, type Saved } from "espruino-arcade/game";
import {
  columns,
  gap,
  isSolvable,
  LARGEST_SIDE,
  rows,
  setBoard,
  slide,
  SMALLEST_SIDE,
  sourceOf,
  tiles,
  type Direction,
} from "./board";

const UNDO_DEPTH = 64;
/** Added to the digit of a move that belongs to the one before it, as when one tap slides several tiles. */
const JOINED = 4;
const POINTS_PER_MOVE = 5;

// Places in a saved round.
const COLUMNS = 0;
const TILES = 1;
const MOVES = 2;
const HISTORY = 3;
const HINTED = 4;
const FUTURE = 5;

export let moves: number;
/** The moves that can be taken back, as a digit for each one's direction. The latest comes first. */
export let history: string;
/** The moves that have been taken back and can be made again, in the same form. The next comes first. */
export let future = "";
/** 1 if the player has taken a hint, and otherwise 0. It is a number because it is saved. */
export let hinted: number;

export const directionOf = (digit: string): Direction => +digit % JOINED;

export function startRound(): void {
  moves = hinted = 0;
  history = "";
  future = "";
}

export function saveRound(): Saved[] {
  return [columns, tiles, moves, history, hinted, future];
}

export function restoreRound(saved: Saved[]): void {
  setBoard(whole(saved[COLUMNS], SMALLEST_SIDE, LARGEST_SIDE), list(saved[TILES]) as number[]);
  whole(rows, SMALLEST_SIDE, LARGEST_SIDE);
  history = text(saved[HISTORY], /[^0-7]/);
  moves = whole(saved[MOVES], history.length, MOST);
  hinted = whole(saved[HINTED], 0, 1);
  future = text(saved[FUTURE] || "", /[^0-7]/);
  // Taking every move back must not lead the gap off the board.
  let cell = gap;
  demand(
    isSolvable() && history.split("").every((digit) => (cell = sourceOf(cell, directionOf(digit) ^ 1)) >= 0),
  );
}

/** Returns whether a tile moved. @hot */
export function move(direction: Direction): boolean {
  if (!slide(direction)) return false;
  history = direction + history.substr(0, UNDO_DEPTH - 1);
  if (future) future = directionOf(future[0]) === direction ? future.substr(1) : "";
  moves++;
  return true;
}

/** Makes the last move one step with the move before it. */
export function joinLastMove(): void {
  history = directionOf(history[0]) + JOINED + history.substr(1);
}

/** Whether the next move to make again belongs to the last that stands. An Undo or a Redo is then not yet done. */
export const isInMidStep = (): boolean => +future[0] >= JOINED;

/** There must be a move to take back. */
export function undo(): void {
  slide(directionOf(history[0]) ^ 1);
  future = history[0] + future;
  history = history.substr(1);
  moves--;
}

export function markHinted(): void {
  hinted = 1;
}

/** A game in which a hint was taken scores 0, and so sets no record. Any other game scores at least 1. */
export function score(ms: number): number {
  const start = 20 * tiles.length * tiles.length;
  return hinted ? 0 : Math.max(1, start - POINTS_PER_MOVE * moves - ((ms / 1000) | 0));
}
