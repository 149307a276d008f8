// A path of at most two bends is two parallel legs, one from each tile, and a bridge between their ends.
// Any of the three may have no length. The legs lie in two rows or in two columns: in two `lines`.
import { nearestBit, topBit } from "./bits";
import { COLUMNS, lines } from "./board";

// Places in a path.
export const FIRST_TILE = 0;
export const SECOND_TILE = 3;

/** The places that a leg can reach from the tile at place `at` of a line, that one included. @hot */
function reach(line: number, at: number): number {
  const above = lines[line] & (-2 << at);
  return (above & -above) - (1 << (topBit(lines[line] & ((1 << at) - 1)) + 1));
}

/** The places at which a bridge can join legs in these two lines. @hot */
function bridges(line: number, at: number, otherLine: number, otherAt: number): number {
  let open = reach(line, at) & reach(otherLine, otherAt);
  const step = line < otherLine ? 1 : -1;
  if (line !== otherLine) while (open && (line += step) !== otherLine) open &= ~lines[line];
  return open;
}

export function joins(first: number, second: number): number {
  return (
    bridges(first >> 4, first & 15, second >> 4, second & 15) ||
    bridges(COLUMNS | (first & 15), first >> 4, COLUMNS | (second & 15), second >> 4)
  );
}

/** Espruino looks for `Math` through every scope, and that shows in the time a path takes. */
const abs = Math.abs;

/** How far the best bridge so far makes the path stray beyond the tiles, doubled. */
let detour: number;

/** The place of the best bridge, if it makes for a shorter path than the best so far; otherwise -1. @hot */
function betterBridge(line: number, at: number, otherLine: number, otherAt: number): number {
  const open = detour && bridges(line, at, otherLine, otherAt);
  if (!open) return -1;
  // A bridge at either tile saves a bend.
  const place = nearestBit(open & ((1 << at) | (1 << otherAt)) || open, (at + otherAt) / 2);
  const strays = abs(place - at) + abs(place - otherAt) - abs(at - otherAt);
  if (strays >= detour) return -1;
  detour = strays;
  return place;
}

/** The shortest path as four cells: the first tile, the ends of the bridge, and the second tile. */
export function findPath(first: number, second: number): number[] | undefined {
  detour = Infinity;
  const column = betterBridge(first >> 4, first & 15, second >> 4, second & 15);
  const row = betterBridge(COLUMNS | (first & 15), first >> 4, COLUMNS | (second & 15), second >> 4);
  if (row >= 0) return [first, (row << 4) | (first & 15), (row << 4) | (second & 15), second];
  if (column >= 0) return [first, (first & 240) | column, (second & 240) | column, second];
  return undefined;
}
