// What every rule set keeps besides the well and the piece.
import type { Saved } from "../../platform/game";
import { place, pose, position } from "./piece";
import { resetWell, saveWell } from "./well";

export let score: number;
export let lines: number;
/** The poses of the pieces to come. */
export let queue: number[];

export type SavedRound = [
  well: string,
  pose: number,
  position: number,
  score: number,
  lines: number,
  queue: number[],
  own: Saved,
];

/** @hot */
export function addScore(points: number, rows: number): void {
  score += points;
  lines += rows;
}

/** An empty well and queue, or the saved ones with their piece. */
export function startRound(firstOpenRow: number, saved?: SavedRound): void {
  resetWell(firstOpenRow, saved ? saved[0] : "");
  score = lines = 0;
  queue = [];
  if (!saved) return;

  place(saved[1], saved[2]);
  addScore(saved[3], saved[4]);
  queue = saved[5];
}

/** `own` is whatever else the rule set keeps. */
export function saveRound(own: Saved): SavedRound {
  return [saveWell(), pose, position, score, lines, queue, own];
}
