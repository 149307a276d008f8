// Looks for a pair that can be joined, a little at a time. Removing tiles never closes a path, so the pair
// that it finds stays open until one of its own tiles goes.
import { CELL_COUNT, FIRST_CELL, hasTile, nextOfKind, tiles } from "./board";
import { joins } from "./path";

/** Trying a pair costs about as much as passing this many cells. */
const PAIR_EFFORT = 12;

/** The pair that is being tried. Once `pairIsOpen`, it is a pair that can be joined. */
export let openFirst: number;
export let openSecond: number;
export let pairIsOpen: boolean;

export function setOpenPair(first: number, second: number): void {
  openFirst = first;
  openSecond = second;
  pairIsOpen = true;
}

export function restartSearch(): void {
  openFirst = openSecond = FIRST_CELL;
  pairIsOpen = false;
}

/**
 * Called after each move, to look for another open pair if need be. A search that is under way also starts
 * again, because the pairs that it has already tried may be open now.
 */
export function reviewSearch(): void {
  if (!(pairIsOpen && hasTile(openFirst) && hasTile(openSecond))) restartSearch();
}

/**
 * Searches on, for about as long as it takes to pass `effort` cells. Returns false once every pair has been
 * tried in vain.
 */
export function search(effort: number): boolean {
  while (!pairIsOpen && effort-- > 0 && openFirst < CELL_COUNT) {
    if (hasTile(openFirst) && (openSecond = nextOfKind(tiles[openFirst], openSecond))) {
      pairIsOpen = !!joins(openFirst, openSecond);
      effort -= PAIR_EFFORT;
    } else openSecond = ++openFirst;
  }
  return openFirst < CELL_COUNT;
}
