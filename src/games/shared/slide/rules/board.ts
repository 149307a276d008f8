// Cells are numbered row by row from 0, and a tile is known by the cell that is its home. The gap's home is the last.
import { random } from "espruino-arcade/game";

/**
 * The way that a tile slides into the gap. Left, right, up and down are 0 to 3, like the buttons, so
 * `direction ^ 1` is the opposite direction.
 */
export type Direction = number;
const LAST_SIDEWAYS = 1;
export const NO_CELL = -1;
export const SMALLEST_SIDE = 3;
export const LARGEST_SIDE = 6;

export let columns: number;
export let rows: number;
export let lastCell: number;
/** The tile in each cell. */
export let tiles: number[];
export let gap: number;
/** For each direction, what to add to the gap's cell to find the tile that would slide. */
let offsets: number[];

export function setBoard(newColumns: number, newTiles: number[]): void {
  columns = newColumns;
  tiles = newTiles;
  rows = tiles.length / columns;
  lastCell = tiles.length - 1;
  gap = tiles.indexOf(lastCell);
  offsets = [1, -1, columns, -columns];
}

export const columnOf = (cell: number): number => cell % columns;
export const rowOf = (cell: number): number => (cell / columns) | 0;

export function distance(from: number, to: number): number {
  return Math.abs(columnOf(from) - columnOf(to)) + Math.abs(rowOf(from) - rowOf(to));
}

/** The cell from which a tile would slide this way into `cell`, or NO_CELL beyond an edge. @hot */
export function sourceOf(cell: number, direction: Direction): number {
  const source = cell + offsets[direction];
  // A sideways move must stay in its row, so the right-hand one of its two cells must not be in the first
  // column.
  return source >= 0 &&
    source <= lastCell &&
    (direction > LAST_SIDEWAYS || (direction ? cell : source) % columns)
    ? source
    : NO_CELL;
}

/** Returns whether there was a tile to slide. @hot */
export function slide(direction: Direction): boolean {
  const source = sourceOf(gap, direction);
  if (source < 0) return false;
  tiles[gap] = tiles[source];
  tiles[(gap = source)] = lastCell;
  return true;
}

export function isSolved(): boolean {
  return gap === lastCell && tiles.every((tile, cell) => tile === cell);
}

/**
 * Whether each tile is there once, in an order that moves can solve. A move is one swap and takes the gap one step,
 * so the swaps that sort the tiles and the gap's steps from home must add up to an even number.
 */
export function isSolvable(): boolean {
  const unsorted = tiles.slice();
  let count = distance(gap, lastCell);
  return (
    tiles.every((_, tile) => {
      const swaps = unsorted.indexOf(tile);
      unsorted.splice(swaps, 1);
      count += swaps;
      return swaps >= 0;
    }) && !(count & 1)
  );
}

/**
 * Draws random orders until one can be solved and is not the goal. Each such order is then equally likely.
 */
export function shuffle(newRows: number, newColumns: number): void {
  do {
    const order: number[] = [];
    for (let tile = 0; tile < newRows * newColumns; tile++) {
      const cell = random(tile + 1);
      order[tile] = order[cell];
      order[cell] = tile;
    }
    setBoard(newColumns, order);
  } while (!isSolvable() || isSolved());
}
