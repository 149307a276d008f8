// Deals by playing a game with blank tiles. Each pair is two tiles taken in turn from the ends of lines, on
// the same side of the board. They join through the ring on that side, or straight if they share a line, so
// the order of dealing is an order that clears the board.
import { random } from "../../platform/random";
import { topBit } from "./bits";
import { COLUMNS, lines, pairs, tiles } from "./board";

/** As `lines`, for the tiles that are still blank. */
let blanks: Uint16Array;
/** How many of `pairs` are still to be dealt. */
export let undealt = 0;

/** Deals the board's `pairs` afresh over the cells that hold tiles; given "", deals nothing. */
export function startDeal(pairsToDeal: string): void {
  blanks = new Uint16Array(lines);
  undealt = pairsToDeal.length;
}

/** Gives a kind to the blank at one end of a line. @hot */
function dealTile(line: number, farEnd: number, kind: number): void {
  // Steps of 7 visit all 16 lines, and favour no edge of the blanks as steps of 1 would.
  while (!blanks[line]) line = (line & COLUMNS) | ((line + 7) & 15);
  const mask = blanks[line];
  const at = topBit(farEnd ? mask : mask & -mask);
  blanks[line] ^= 1 << at;
  blanks[(~line & COLUMNS) | at] ^= 1 << (line & 15);
  tiles[line < COLUMNS ? line * 16 + at : at * 16 + line - COLUMNS] = kind;
}

export function dealPair(): void {
  // Ten bits: rows or columns, which end, and four for each of the two lines.
  const dice = random(1024);
  const kind = pairs.charCodeAt(--undealt);
  dealTile(dice & 31, dice & 512, kind);
  dealTile((dice & COLUMNS) | ((dice >> 5) & 15), dice & 512, kind);
}

/** `count` different kinds, of the first `faces`. */
export function drawKinds(count: number, faces: number): string {
  let unused = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".substr(0, faces);
  let kinds = "";
  while (count--) {
    const kind = unused[random(faces--)];
    unused = unused.replace(kind, "");
    kinds += kind;
  }
  return kinds;
}
