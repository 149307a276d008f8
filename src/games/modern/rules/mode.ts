// How far a game of Modern is from its mode's end.
import { random } from "espruino-arcade/game";
import { clearedRows, lines, raisePile, well } from "../../shared/tetris";
import { EMPTY, FLOOR_ROW, GARBAGE } from "../../shared/tetris/rules/well.const";
import { MODES, type Mode } from "./modes.const";

export let mode: Mode;
/** Whether the game competes by its time, and not by its score. */
export let isRace: boolean;
/** How many of the well's bottom rows are garbage. */
export let garbageLeft = 0;

export function chooseMode(index: number): void {
  mode = MODES()[index];
  isRace = !!mode.goalLines;
}

export function setGarbageLeft(rows: number): void {
  garbageLeft = rows;
}

/** Fills the bottom of an empty well. Each row has one hole, and no two holes share a column. */
export function addGarbage(): void {
  const holes = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  for (garbageLeft = 0; garbageLeft < (mode.garbageRows || 0);) {
    const y = FLOOR_ROW - ++garbageLeft;
    well[y].fill(GARBAGE);
    well[y][holes.splice(random(holes.length), 1)[0]] = EMPTY;
    raisePile(y);
  }
}

export function countClearedGarbage(): void {
  const garbageTop = FLOOR_ROW - garbageLeft;
  const cleared = clearedRows.filter((y) => y >= garbageTop);
  garbageLeft -= cleared.length;
}

/** In a race, the lines that are still to go. */
export function linesLeft(): number {
  return mode.garbageRows ? garbageLeft : Math.max(0, (mode.goalLines || 0) - lines);
}
