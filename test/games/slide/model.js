// A plain model of the puzzle that shares nothing with the game. Tiles are as there: each is the number of its home.

export const DIRECTIONS = ["left", "right", "up", "down"];
export const SIZES = [3, 4, 5, 6].flatMap((rows) => [3, 4, 5, 6].map((columns) => [rows, columns]));

export const goal = (count) => [...Array(count).keys()];
export const isGoal = (tiles) => tiles.every((tile, cell) => tile === cell);

/** The tiles after one has slid this way into the gap, or undefined if none can. */
export function slid(tiles, columns, direction) {
  const gap = tiles.indexOf(tiles.length - 1);
  const x = (gap % columns) + [1, -1, 0, 0][direction];
  const y = Math.floor(gap / columns) + [0, 0, 1, -1][direction];
  if (x < 0 || x >= columns || y < 0 || y >= tiles.length / columns) return undefined;
  return tiles.with(gap, tiles[y * columns + x]).with(y * columns + x, tiles[gap]);
}

/** Every position that moves can reach from the goal, the goal first. */
export function reachable(rows, columns) {
  const found = new Map([[goal(rows * columns).join(), goal(rows * columns)]]);
  for (const tiles of found.values()) {
    for (const next of goal(4).map((direction) => slid(tiles, columns, direction))) {
      if (next) found.set(next.join(), next);
    }
  }
  return [...found.values()];
}

/** From numbers as the player sees them, with 0 for the gap. */
export const fromNumbers = (numbers) => numbers.map((number) => (number || numbers.length) - 1);
