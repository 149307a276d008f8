// The state of a level. Cells are numbered row by row. This file draws nothing, so a test can import it.
import { LEVELS, SIDE } from "./levels.const";

/** How far each of Left, Right, Up and Down leads. */
export const STEPS = [-1, 1, -SIDE, SIDE];
/** A move is written as its direction, plus this if it pushed a box. */
const PUSH = 4;

/** This keeps a save small. */
const MOST_UNDOS = 200;

export let plan: string;
export let keeper: number;
export let boxes: number[];
export let moves: number;
/** A digit for each move that can still be taken back. */
export let history: string;

export function setUp(level: number): void {
  plan = LEVELS.substr(level * SIDE * SIDE, SIDE * SIDE);
  keeper = plan.indexOf("@");
  moves = 0;
  history = "";
  boxes = [];
  for (let cell = plan.indexOf("$"); cell >= 0; cell = plan.indexOf("$", cell + 1)) boxes.push(cell);
}

export const isGoal = (cell: number): boolean => plan[cell] === ".";
export const isSolved = (): boolean => boxes.every(isGoal);

/** Returns whether the keeper could go that way. */
export function move(direction: number): boolean {
  const next = keeper + STEPS[direction];
  const beyond = next + STEPS[direction];
  const box = boxes.indexOf(next);
  if (plan[next] === "#" || (box >= 0 && (plan[beyond] === "#" || boxes.indexOf(beyond) >= 0))) return false;
  if (box >= 0) boxes[box] = beyond;
  keeper = next;
  moves++;
  history = (history + (direction + (box >= 0 ? PUSH : 0))).slice(-MOST_UNDOS);
  return true;
}

export function undo(): void {
  if (!history) return;
  const last = +history.slice(-1);
  const step = STEPS[last % PUSH];
  if (last >= PUSH) boxes[boxes.indexOf(keeper + step)] = keeper;
  keeper -= step;
  moves--;
  history = history.slice(0, -1);
}

export function restore(keeperAt: number, boxesAt: number[], movesMade: number, lastMoves: string): void {
  keeper = keeperAt;
  boxes = boxesAt;
  moves = movesMade;
  history = lastMoves;
}
