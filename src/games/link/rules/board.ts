// The tiles lie on a grid of 16 by 16, whose outer ring stays empty. A cell's number is row * 16 + column.
import { textOf } from "espruino-arcade/game";

/** This cell is a corner of the empty ring, so it never holds a tile. */
export const NO_CELL = 0;
export const FIRST_CELL = 17;
/**
 * A kind is the code of a letter from "A" on, and an empty cell holds a space. So the board can be saved as
 * text.
 */
export const FIRST_KIND = 65;
const EMPTY = 32;
export const CELL_COUNT = 256;
/** Where the columns start in `lines`. */
export const COLUMNS = 16;

/** The kind in each cell. There is one extra cell at the end, for `nextOfKind`. */
export const tiles = new Uint8Array(CELL_COUNT + 1);
/** A mask for each row and then for each column, with a bit set for every tile in that line. */
export const lines = new Uint16Array(2 * COLUMNS);
/** A letter for each pair that is left, which gives its kind. */
export let pairs: string;

/** How many tiles `loadBoard` found. */
export let loadedTiles: number;

export let columns: number;
export let rows: number;

export function setSize(boardColumns: number, boardRows: number): void {
  columns = boardColumns;
  rows = boardRows;
}

export function hasTile(cell: number): boolean {
  return tiles[cell] > EMPTY;
}

export function flipBits(cell: number): void {
  lines[cell >> 4] ^= 1 << (cell & 15);
  lines[COLUMNS | (cell & 15)] ^= 1 << (cell >> 4);
}

function clearBoard(): void {
  tiles.fill(EMPTY);
  lines.fill(0);
  pairs = "";
}

/**
 * Fills the board with tiles that are still to be dealt. The pairs take the kinds in turn, so that each kind
 * has as nearly the same number as can be.
 */
export function fillBoard(kinds: string): void {
  clearBoard();
  lines.fill((2 << columns) - 2, 1, rows + 1).fill((2 << rows) - 2, COLUMNS + 1, COLUMNS + columns + 1);
  // Espruino's `fill` walks from the start of the array, where `set` goes straight to its place.
  const blankRow = new Uint8Array(columns).fill(FIRST_KIND);
  for (let row = rows; row; row--) tiles.set(blankRow, row * 16 + 1);
  while (pairs.length * 2 < columns * rows) pairs += kinds;
  pairs = pairs.substr(0, (columns * rows) / 2);
}

export function saveBoard(): string {
  // Trimming drops the empty cells at the end. The dot keeps it from dropping those at the start too.
  return ("." + textOf(tiles).slice(FIRST_CELL, CELL_COUNT)).trim().substr(1);
}

/**
 * Restores what `saveBoard` returned, and returns a mask of the columns that have a tile. Half-way through a
 * deal the tiles do not pair up, so then `knownPairs` must list the pairs.
 */
export function loadBoard(text: string, knownPairs: string): number {
  let usedColumns = 0;
  let unpaired = 0;
  loadedTiles = 0;
  clearBoard();
  for (let at = 0; at < text.length; at++) {
    const kind = (tiles[at + FIRST_CELL] = text.charCodeAt(at));
    if (kind > EMPTY) {
      const bit = 1 << (kind - FIRST_KIND);
      flipBits(at + FIRST_CELL);
      loadedTiles++;
      usedColumns |= 1 << ((at + FIRST_CELL) & 15);
      if ((unpaired ^= bit) & bit) pairs += text[at];
    }
  }
  pairs = knownPairs || pairs;
  return usedColumns;
}

export function removePair(first: number, second: number): void {
  pairs = pairs.replace(textOf(tiles[first]), "");
  tiles[first] = tiles[second] = EMPTY;
  flipBits(first);
  flipBits(second);
}

export function putPairBack(first: number, second: number, kind: number): void {
  pairs = textOf([pairs, kind]);
  tiles[first] = tiles[second] = kind;
  flipBits(first);
  flipBits(second);
}

/** The next cell after `cell` that holds this kind, or NO_CELL. */
export function nextOfKind(kind: number, cell: number): number {
  // When `indexOf` finds nothing, Espruino runs it again in a far slower way. So the kind is put in the extra
  // cell, where it is always found. That cell's number wraps round to NO_CELL.
  tiles[CELL_COUNT] = kind;
  return tiles.indexOf(kind, cell + 1) % CELL_COUNT;
}
