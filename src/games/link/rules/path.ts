// A path with at most two bends is made of two parallel legs, one from each tile, and a bridge between their
// ends. Any of the three may have no length. The legs lie either in two rows or in two columns, so the same
// code serves both by working on two of the `lines`.
import { nearestBit, topBit } from "./bits";
import { COLUMNS, lines } from "./board";

// Places in a path.
export const FIRST_TILE = 0;
export const SECOND_TILE = 3;

const NO_BRIDGE = -1;

/**
 * A mask of the places that a leg can reach from the tile at place `at` of a line, including that place. @hot
 */
function reach(line: number, at: number): number {
  const above = lines[line] & (-2 << at);
  return (above & -above) - (1 << (topBit(lines[line] & ((1 << at) - 1)) + 1));
}

/** A mask of the places at which a bridge can join the legs in these two lines. @hot */
function bridges(line: number, at: number, otherLine: number, otherAt: number): number {
  let open = reach(line, at) & reach(otherLine, otherAt);
  const step = line < otherLine ? 1 : -1;
  if (line !== otherLine) while (open && (line += step) !== otherLine) open &= ~lines[line];
  return open;
}

/** Returns 0 if no path joins the two tiles, and otherwise a mask of places for a bridge. */
export function joins(first: number, second: number): number {
  return (
    bridges(first >> 4, first & 15, second >> 4, second & 15) ||
    bridges(COLUMNS | (first & 15), first >> 4, COLUMNS | (second & 15), second >> 4)
  );
}

/**
 * This is kept close at hand, because Espruino looks for `Math` through every scope, which slows a path
 * noticeably.
 */
const abs = Math.abs;

/** Twice the distance by which the best bridge so far makes the path stray beyond the two tiles. */
let detour: number;

/**
 * The place of the best bridge between these lines, if its path is the shortest so far. Otherwise NO_BRIDGE.
 * @hot
 */
function betterBridge(line: number, at: number, otherLine: number, otherAt: number): number {
  const open = detour && bridges(line, at, otherLine, otherAt);
  if (!open) return NO_BRIDGE;
  // A bridge at either tile saves a bend.
  const place = nearestBit(open & ((1 << at) | (1 << otherAt)) || open, (at + otherAt) / 2);
  const strays = abs(place - at) + abs(place - otherAt) - abs(at - otherAt);
  if (strays >= detour) return NO_BRIDGE;
  detour = strays;
  return place;
}

/** The shortest path as four cells: the first tile, the ends of the bridge, and the second tile. */
export function findPath(first: number, second: number): number[] | undefined {
  detour = Infinity;
  const column = betterBridge(first >> 4, first & 15, second >> 4, second & 15);
  const row = betterBridge(COLUMNS | (first & 15), first >> 4, COLUMNS | (second & 15), second >> 4);
  if (row > NO_BRIDGE) return [first, (row << 4) | (first & 15), (row << 4) | (second & 15), second];
  if (column > NO_BRIDGE) return [first, (first & 240) | column, (second & 240) | column, second];
  return undefined;
}
