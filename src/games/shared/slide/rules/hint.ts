// Solves as people do: row by row, then the last two rows column by column. The next move depends on the position
// alone, so there is no plan to store or to go stale. docs/slide.md says why it always gets home.
import { columns, distance, gap, lastCell, rows, sourceOf, tiles, type Direction } from "./board";
import { CORNER_MOVES } from "./corner.const";

/** Flipping this bit of a direction swaps left with up, and right with down. */
const TRANSPOSED = 2;

/**
 * The move that a hint shows. The position must be solvable, and not solved yet. Its parts are inside it, so that
 * they take RAM only during a hint.
 */
export function nextMove(): Direction {
  const lastRows = (rows - 2) * columns;
  /** The cells that the gap must keep out of. */
  const closed = [gap];

  /** The gap's first move on the shortest way to bring a tile one step nearer to `target`. There always is one. */
  function bring(tile: number, target: number): Direction {
    const place = tiles.indexOf(tile);
    // If the tile is at its target already, a step to any neighbour will do.
    const limit = distance(place, target) || 2;
    const queue = [gap];
    const firstMoves: Direction[] = [];
    for (let at = 0; ; at++) {
      for (let direction = 0; direction < 4; direction++) {
        const next = sourceOf(queue[at], direction);
        const firstMove = at ? firstMoves[at] : direction;
        if (next === place) {
          if (distance(queue[at], target) < limit) return firstMove;
        } else if (next >= 0 && closed.indexOf(next) < 0) {
          closed.push(next);
          firstMoves[queue.push(next) - 1] = firstMove;
        }
      }
    }
  }

  /**
   * The next move for the two tiles that end a row or make up a column. Their corner is their homes and the
   * four cells next to those. Adding `inward` to a cell leads one step further into the corner.
   */
  function bringPair(first: number, second: number, inward: number): Direction {
    const corner = [first, second, first + inward, second + inward, first + 2 * inward, second + 2 * inward];
    let key = 0;
    const areInCorner = [first, second, lastCell].every((tile) => {
      const place = corner.indexOf(tiles.indexOf(tile));
      key = key * 6 + place;
      return place >= 0;
    });
    // The table is made for the end of a row. For a column, its directions are transposed.
    if (areInCorner)
      return ((CORNER_MOVES.charCodeAt(key >> 2) >> (6 - (key % 4) * 2)) & 3) ^ (inward > 1 ? 0 : TRANSPOSED);
    if (tiles[second] !== first) return bring(first, second);
    closed.push(second);
    return bring(second, second + inward);
  }

  for (let cell = 0; ; cell++) {
    const endsRow = cell < lastRows && cell % columns === columns - 2;
    const isColumn = cell >= lastRows && cell < lastRows + columns - 2;
    const partner = endsRow ? cell + 1 : isColumn ? cell + columns : cell;
    if (tiles[cell] !== cell || tiles[partner] !== partner)
      return partner > cell ? bringPair(cell, partner, endsRow ? columns : 1) : bring(cell, cell);
    closed.push(cell, partner);
  }
}
