// Deals by playing a game with blank tiles. Each pair is two tiles taken in turn from the ends of rows, on
// the same side of the board. They join through the ring on that side, or straight if they share a row, so
// the order of dealing is an order that clears the board.
import { random } from "../../../platform/random";
import { BITS_PER_LOG, log } from "./bits";
import { lines, rows, tiles } from "./board";
import { restartSearch, setOpenPair } from "./search";

/** Even, so that both tiles of a pair come from one side. */
const TILES_PER_SLICE = 16;
const DICE = 1 << 30;

/** As the rows of `lines`, for the tiles that are still blank. */
let blanks: Uint16Array;
let kinds: Uint8Array;
/** How many tiles are still to be dealt. */
export let undealt: number;

/** Deals up to `count` tiles from the side that the dice choose, and returns the cell of the last. @hot */
function dealTiles(count: number, dice: number): number {
  const fromRight = dice & 1;
  let row = dice;
  let column!: number;
  let mask;
  while (count-- && undealt) {
    // Once the dice are used up, this steps through the rows one by one, and so finds a blank.
    while (!(mask = blanks[(row = ((row + ((dice >>= 1) & 7)) % rows) + 1)]));
    // `topBit` is written out, since a call would be a quarter of the deal's time.
    column = (log(fromRight ? mask : mask & -mask) * BITS_PER_LOG) | 0;
    blanks[row] ^= 1 << column;
    tiles[row * 16 + column] = kinds[--undealt >> 1];
  }
  return row * 16 + column;
}

export function dealSlice(): void {
  dealTiles(TILES_PER_SLICE, random(DICE));
}

/**
 * Starts to deal these pairs afresh over the cells that hold tiles; given "", deals nothing. The first pair that is
 * dealt is open, which saves a search.
 */
export function startDeal(pairs: string): void {
  blanks = new Uint16Array(lines);
  kinds = E.toUint8Array(pairs);
  if ((undealt = pairs.length * 2)) setOpenPair(dealTiles(1, random(256) * 2), dealTiles(1, random(256) * 2));
  else restartSearch();
}

/** `count` different ones of these kinds. */
export function drawKinds(count: number, unused: string): string {
  let drawn = "";
  while (count--) {
    const kind = unused[random(unused.length)];
    unused = unused.replace(kind, "");
    drawn += kind;
  }
  return drawn;
}
