// The last two tiles of a row cannot go home one after the other. They go together, inside this corner:
//   0 1   <- their homes
//   2 3
//   4 5

type State = [first: number, second: number, gap: number];

const keyOf = ([first, second, gap]: State): number => first * 36 + second * 6 + gap;

/**
 * For each direction, the place from which a tile would slide into the gap, as `sourceOf` in board.ts gives
 * it.
 */
const sourcesOf = (gap: number): number[] => [
  gap % 2 ? -1 : gap + 1,
  gap % 2 ? gap - 1 : -1,
  gap + 2,
  gap - 2,
];

/** Searches outward from the finished states, so that each move is on a shortest way back to one. */
function findMoves(): number[] {
  const queue = [2, 3, 4, 5].map((gap): State => [0, 1, gap]);
  const seen = queue.map(keyOf);
  const moves = Array<number>(6 * 6 * 6).fill(0);
  for (let at = 0; at < queue.length; at++) {
    const [first, second, gap] = queue[at];
    sourcesOf(gap).forEach((source, direction) => {
      const next: State = [first === source ? gap : first, second === source ? gap : second, source];
      if (source < 0 || source > 5 || seen.indexOf(keyOf(next)) >= 0) return;
      moves[keyOf(next)] = direction ^ 1;
      seen.push(keyOf(next));
      queue.push(next);
    });
  }
  return moves;
}

/**
 * The best direction for each state, in two bits. A state's index is 36 x the first tile's place + 6 x the
 * second tile's place + the gap's place.
 */
export const CORNER_MOVES = String.fromCharCode(
  ...findMoves().reduce<number[]>((bytes, move, state) => {
    bytes[state >> 2] |= move << (6 - (state % 4) * 2);
    return bytes;
  }, []),
);
