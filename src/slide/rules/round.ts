// One game on the board: its moves, undo, score and save.
import type { Saved } from "../../platform/game";
import { columns, setBoard, slide, tiles, type Direction } from "./board";

const UNDO_DEPTH = 64;
const POINTS_PER_MOVE = 5;

export type SavedRound = [columns: number, tiles: number[], moves: number, history: string, hinted: number];

export let moves: number;
/** A digit for each direction, the latest first. */
let history: string;
let hinted: number;

export function startRound(): void {
  moves = hinted = 0;
  history = "";
}

export function saveRound(): Saved {
  return [columns, tiles, moves, history, hinted];
}

export function restoreRound(saved: SavedRound): void {
  setBoard(saved[0], saved[1]);
  moves = saved[2];
  history = saved[3];
  hinted = saved[4];
}

/** Returns whether a tile moved. @hot */
export function move(direction: Direction): boolean {
  if (!slide(direction)) return false;
  history = direction + history.substr(0, UNDO_DEPTH - 1);
  moves++;
  return true;
}

/** Returns the way that a tile slid back, if there was a move to take back. */
export function undo(): Direction | undefined {
  if (!history) return undefined;
  const direction = +history[0] ^ 1;
  slide(direction);
  history = history.substr(1);
  moves--;
  return direction;
}

export function markHinted(): void {
  hinted = 1;
}

/** Only a hinted game scores 0, which is no record. */
export function score(ms: number): number {
  const start = 20 * tiles.length * tiles.length;
  return hinted ? 0 : Math.max(1, start - POINTS_PER_MOVE * moves - ((ms / 1000) | 0));
}
