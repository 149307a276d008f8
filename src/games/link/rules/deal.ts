// Deals by playing a game with blank tiles. Each pair is made of two tiles that are taken, one after the
// other, from the ends of rows on the same side of the board. They can be joined through the ring on that
// side, or straight if they share a row. So the order of dealing is also an order that clears the board.
import { bytesOf, random, seedStep } from "espruino-arcade/game";
import { BITS_PER_LOG, log } from "./bits";
import { lines, rows, tiles } from "./board";
import { restartSearch, setOpenPair } from "./search";

/** This must be even, so that both tiles of a pair come from the same side. */
const TILES_PER_SLICE = 16;
/**
 * One random number below this supplies a whole slice: its lowest bit picks the side, and the others the
 * rows.
 */
const DICE = 1 << 30;

/** For each row, a mask of the tiles that are still blank. */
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
    // The body of `topBit` is repeated here, because calling it would take a quarter of the deal's time.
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
 * Starts to deal these pairs afresh over the cells that hold tiles. With no pairs, it deals nothing. The
 * first pair that is dealt can always be joined, so a new board needs no search.
 */
export function startDeal(pairs: string): void {
  // A deal that a power cut interrupts starts again, and must come out the same.
  if (pairs) seedStep(pairs.length);
  blanks = new Uint16Array(lines);
  kinds = bytesOf(pairs);
  if ((undealt = pairs.length * 2)) setOpenPair(dealTiles(1, random(256) * 2), dealTiles(1, random(256) * 2));
  else restartSearch();
}

/** Draws `count` different kinds at random from those given. */
export function drawKinds(count: number, unused: string): string {
  let drawn = "";
  while (count--) {
    const kind = unused[random(unused.length)];
    unused = unused.replace(kind, "");
    drawn += kind;
  }
  return drawn;
}
