import { describe, expect, it } from "vitest";
import "../../support/device.js";
import { seedRandom } from "../../../src/platform/random.ts";
import * as board from "../../../src/games/shared/slide/rules/board.ts";
import * as round from "../../../src/games/shared/slide/rules/round.ts";
import { seeded } from "../../support/seeded.js";
import { followHints } from "./follow-hints.js";
import { fromNumbers, goal, isGoal, reachable, SIZES, slid } from "./model.js";

function deal(rows, columns) {
  board.shuffle(rows, columns);
  round.startRound();
  return [...board.tiles];
}

describe("moves", () => {
  it.each(SIZES)("on %ix%i go as in the model, and never across an edge", (rows, columns) => {
    const random = seeded(rows * 7 + columns);
    seedRandom(rows * 7 + columns);
    let tiles = deal(rows, columns);
    let made = 0;
    for (let step = 0; step < 400; step++) {
      const direction = random(4);
      const next = slid(tiles, columns, direction);
      expect(round.move(direction)).toBe(!!next);
      if (next) [tiles, made] = [next, made + 1];
      expect([board.tiles, round.moves, board.isSolved()]).toEqual([tiles, made, isGoal(tiles)]);
    }
  });

  it("can be taken back 64 deep, also after a save", () => {
    const random = seeded(1);
    seedRandom(1);
    const positions = [deal(4, 5)];
    while (round.moves < 100) if (round.move(random(4))) positions.push([...board.tiles]);
    const saved = JSON.stringify(round.saveRound());
    deal(3, 3);
    round.restoreRound(JSON.parse(saved));
    while (round.history) {
      round.undo();
      expect(board.tiles).toEqual(positions[round.moves]);
    }
    expect(round.moves).toBe(100 - 64);
  });

  it("cost 5 points and seconds 1, down to a last point that only a hint takes", () => {
    deal(3, 3);
    while (round.moves < 10) round.move(0) || round.move(1);
    expect([round.score(30_999), round.score(9e6)]).toEqual([1620 - 50 - 30, 1]);
    round.markHinted();
    expect(round.score(0)).toBe(0);
  });
});

describe("shuffles", () => {
  it.each([
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 4],
  ])("on %ix%i are uniform over what a search reaches, the goal apart", (rows, columns) => {
    const positions = reachable(rows, columns).slice(1);
    const counts = new Map(positions.map((tiles) => [tiles.join(), 0]));
    const each = positions.length > 1000 ? 20 : 200;
    seedRandom(5);
    for (let draw = 0; draw < each * positions.length; draw++) {
      const key = deal(rows, columns).join();
      counts.set(key, counts.get(key) + 1);
    }
    expect(counts.size).toBe(positions.length);
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
    expect(Math.abs(chiSquared - counts.size)).toBeLessThan(4 * Math.sqrt(2 * counts.size));
  });
});

describe("hints", () => {
  it("solve a sample of all 3x3 positions", () => {
    const sample = reachable(3, 3).filter((_, index) => index % 90 === 1);
    expect(sample.map((tiles) => followHints(tiles, 3)).filter((way) => way.length)).toHaveLength(2016);
  });

  it.each(SIZES)("solve shuffles of %ix%i, also after the player wanders off on the way", (rows, columns) => {
    const random = seeded(rows + columns * 7);
    seedRandom(rows * 7 + columns);
    for (let game = 0; game < 25; game++) {
      const start = deal(rows, columns);
      const play = (tiles, direction) => slid(tiles, columns, direction) ?? tiles;
      const way = followHints(start, columns);
      const detour = goal(12).map(() => random(4));
      const lost = [...way.slice(0, random(way.length)), ...detour].reduce(play, start);
      expect(followHints(lost, columns).reduce(play, lost)).toEqual(goal(rows * columns));
    }
  });

  // The two hardest 3x3 positions, and instances 1 to 5 of R. E. Korf (1985), turned so that the gap ends last.
  const PUBLISHED = [
    [31, [8, 6, 7, 2, 5, 4, 3, 0, 1]],
    [31, [6, 4, 7, 8, 5, 0, 3, 2, 1]],
    [57, [13, 6, 8, 12, 15, 14, 0, 10, 11, 7, 4, 5, 9, 1, 3, 2]],
    [55, [10, 5, 1, 0, 15, 9, 13, 14, 2, 8, 4, 7, 6, 12, 11, 3]],
    [59, [1, 15, 10, 13, 0, 11, 4, 7, 12, 6, 5, 3, 14, 8, 9, 2]],
    [56, [10, 7, 12, 13, 3, 15, 14, 8, 0, 2, 5, 1, 9, 6, 4, 11]],
    [56, [0, 8, 14, 15, 1, 10, 11, 5, 4, 7, 13, 6, 3, 2, 9, 12]],
  ];

  it.each(PUBLISHED)("take at most three times the optimal %i moves for %j", (optimal, numbers) => {
    const { length } = followHints(fromNumbers(numbers), Math.sqrt(numbers.length));
    expect(length).toBeGreaterThanOrEqual(optimal);
    expect(length).toBeLessThanOrEqual(3 * optimal);
  });
});
