// Link's rules written plainly, to judge the real ones by. A board is 256 kinds, row by row; " " is empty.

export const FIRST_CELL = 17;
export const cellOf = (column, row) => row * 16 + column;

/** From the text of a save. */
export const boardOf = (text) => [...(" ".repeat(FIRST_CELL) + text).padEnd(256)];

/** From rows in which "." is empty, as the text of a save. */
export const textOf = (rows) =>
  rows
    .map((row) => row.replaceAll(".", " ").padEnd(16))
    .join("")
    .trimEnd();

/** 14 by 14, with no kind twice in a row or column, so that nothing can be joined. */
export const DEAD_FULL_BOARD = Array.from({ length: 14 }, (_, row) =>
  "ABCDEFGHIJKLMN".repeat(2).substr((row * 3) % 14, 14),
);

export const tilesOf = (board) => board.flatMap((kind, cell) => (kind === " " ? [] : [cell]));

/** The steps in the shortest path of at most two bends, by breadth-first search; Infinity if there is none. */
export function shortestPath(board, from, to) {
  const seen = new Set();
  const queue = [{ x: from & 15, y: from >> 4, heading: -1, legs: 0, steps: 0 }];
  for (const at of queue) {
    for (let heading = 0; heading < 4; heading++) {
      const x = at.x + [1, -1, 0, 0][heading];
      const y = at.y + [0, 0, 1, -1][heading];
      const legs = at.legs + (heading === at.heading ? 0 : 1);
      const state = (cellOf(x, y) * 4 + heading) * 4 + legs;
      if (x < 0 || x > 15 || y < 0 || y > 15 || legs > 3 || seen.has(state)) continue;
      if (cellOf(x, y) === to) return at.steps + 1;
      seen.add(state);
      if (board[cellOf(x, y)] === " ") queue.push({ x, y, heading, legs, steps: at.steps + 1 });
    }
  }
  return Infinity;
}

/** The cells from one to another in its row or column, both included. */
export function cellsBetween(from, to) {
  const step = Math.sign(to - from) * (from >> 4 === to >> 4 ? 1 : 16);
  const cells = [from];
  while (cells.at(-1) !== to) cells.push(cells.at(-1) + step);
  return cells;
}

/** Whether some path joins two cells, by trying each row and column for its middle part. Quick, for long runs. */
export function canJoin(board, from, to) {
  const isClear = (start, end) =>
    cellsBetween(start, end).every((cell) => cell === from || cell === to || board[cell] === " ");
  const via = (first, second) => isClear(from, first) && isClear(second, to) && isClear(first, second);
  for (let line = 0; line < 16; line++) {
    if (via(cellOf(line, from >> 4), cellOf(line, to >> 4))) return true;
    if (via(cellOf(from & 15, line), cellOf(to & 15, line))) return true;
  }
  return false;
}

export function twinsOf(board) {
  const cells = tilesOf(board);
  return cells.flatMap((first) =>
    cells
      .filter((second) => second > first && board[second] === board[first])
      .map((second) => [first, second]),
  );
}

export const openPairs = (board) => twinsOf(board).filter((pair) => canJoin(board, ...pair));
