// Looks for a pair that can be joined, a little at a time. Removing tiles never closes a path, so the pair
// that it finds stays open until one of its own tiles goes.
import { CELL_COUNT, FIRST_CELL, hasTile, nextOfKind, tiles } from "./board";
import { joins } from "./path";

/** Trying a pair costs about as much as passing this many cells. */
const PAIR_EFFORT = 12;

/** The pair being tried, and in the end the one that is open. */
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

/** After a move. A search under way starts again too: the pairs that it has tried may be open now. */
export function reviewSearch(): void {
  if (!(pairIsOpen && hasTile(openFirst) && hasTile(openSecond))) restartSearch();
}

/** Goes on for about `effort` cells' worth. Returns false once every pair has been tried in vain. */
export function search(effort: number): boolean {
  while (!pairIsOpen && effort-- > 0 && openFirst < CELL_COUNT) {
    if (hasTile(openFirst) && (openSecond = nextOfKind(tiles[openFirst], openSecond))) {
      pairIsOpen = !!joins(openFirst, openSecond);
      effort -= PAIR_EFFORT;
    } else openSecond = ++openFirst;
  }
  return openFirst < CELL_COUNT;
}
