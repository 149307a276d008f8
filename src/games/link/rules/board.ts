// The tiles, on a grid of 16 by 16 whose edge stays empty. A cell is row * 16 + column.

/** A corner of the empty ring, so never a tile. */
export const NO_CELL = 0;
export const FIRST_CELL = 17;
/** Kinds are the letters from "A" on and an empty cell is a space, so that the board is saved as it stands. */
export const FIRST_KIND = 65;
const EMPTY = 32;
export const CELL_COUNT = 256;
/** Where the columns start in `lines`. */
export const COLUMNS = 16;

/** The kind in each cell. The extra one is for `nextOfKind`. */
export const tiles = new Uint8Array(CELL_COUNT + 1);
/** For each row and then each column, a bit for every tile in it. */
export const lines = new Uint16Array(2 * COLUMNS);
/** The kind of each pair that is left. */
export let pairs: string;

export let columns: number;
export let rows: number;

export function setSize(boardColumns: number, boardRows: number): void {
  columns = boardColumns;
  rows = boardRows;
}

export function hasTile(cell: number): boolean {
  return tiles[cell] > EMPTY;
}

function flipBits(cell: number): void {
  lines[cell >> 4] ^= 1 << (cell & 15);
  lines[COLUMNS | (cell & 15)] ^= 1 << (cell >> 4);
}

function clearBoard(): void {
  tiles.fill(EMPTY);
  lines.fill(0);
  pairs = "";
}

/** A full rectangle, which is still to be dealt. The kinds take turns, to have as many pairs each as can be. */
export function fillBoard(kinds: string): void {
  clearBoard();
  lines.fill((2 << columns) - 2, 1, rows + 1).fill((2 << rows) - 2, COLUMNS + 1, COLUMNS + columns + 1);
  for (let row = rows; row; row--) tiles.fill(FIRST_KIND, row * 16 + 1, row * 16 + columns + 1);
  while (pairs.length * 2 < columns * rows) pairs += kinds;
  pairs = pairs.substr(0, (columns * rows) / 2);
}

export function saveBoard(): string {
  // The mark in place of the first cells keeps the leading spaces.
  return ("." + E.toString(tiles).slice(FIRST_CELL, CELL_COUNT)).trim().substr(1);
}

/**
 * Half-way through a deal the tiles do not pair up, so then the pairs must be given. Returns a bit for
 * each column that has a tile, and for every column if the tiles and the pairs do not tally.
 */
export function loadBoard(text: string, knownPairs: string): number {
  let count = 0;
  let usedColumns = 0;
  let unpaired = 0;
  clearBoard();
  for (let at = 0; at < text.length; at++) {
    const kind = (tiles[at + FIRST_CELL] = text.charCodeAt(at));
    if (kind > EMPTY) {
      const bit = 1 << (kind - FIRST_KIND);
      flipBits(at + FIRST_CELL);
      count++;
      usedColumns |= 1 << ((at + FIRST_CELL) & 15);
      if ((unpaired ^= bit) & bit) pairs += text[at];
    }
  }
  return count === (pairs = knownPairs || pairs).length * 2 ? usedColumns : 0xffff;
}

export function removePair(first: number, second: number): void {
  pairs = pairs.replace(E.toString(tiles[first]), "");
  tiles[first] = tiles[second] = EMPTY;
  flipBits(first);
  flipBits(second);
}

/** The next cell after `cell` that holds this kind, or NO_CELL. */
export function nextOfKind(kind: number, cell: number): number {
  // An indexOf that fails is run again by Espruino, far more slowly. This one always finds the extra cell.
  tiles[CELL_COUNT] = kind;
  return tiles.indexOf(kind, cell + 1) % CELL_COUNT;
}
