import { describe, expect, it } from "vitest";
import "../../support/device.js";
import * as live from "../../../src/games/link/rules/board.ts";
import { stepSideways, stepVertically, tileNear } from "../../../src/games/link/rules/cursor.ts";
import { findPath, joins } from "../../../src/games/link/rules/path.ts";
import * as finder from "../../../src/games/link/rules/search.ts";
import { sweep } from "../../support/depth.js";
import { seeded } from "../../support/seeded.js";
import {
  boardOf,
  canJoin,
  cellOf,
  cellsBetween,
  DEAD_FULL_BOARD,
  FIRST_CELL,
  openPairs,
  shortestPath,
  textOf,
  tilesOf,
} from "./model.js";

function load(rows) {
  live.loadBoard(textOf(rows), "");
  return boardOf(textOf(rows));
}

/** Of any size up to 14 by 14 and any density, with at least two tiles. */
function loadRandom(random, kinds = 1) {
  const [columns, rows, density] = [2 + random(13), 1 + random(14), 3 + random(97)];
  const mark = () => (random(100) < density ? String.fromCharCode(65 + random(kinds)) : ".");
  const board = load(Array.from({ length: rows }, () => Array.from({ length: columns }, mark).join("")));
  return tilesOf(board).length > 1 ? board : loadRandom(random, kinds);
}

describe("a path", () => {
  const pathOfAs = (rows) => findPath(...tilesOf(load(rows).map((kind) => (kind === "A" ? kind : " "))));

  it("may use the ring around the board", () => {
    expect(pathOfAs(["ABA", "BBB"])).toEqual([cellOf(1, 1), cellOf(1, 0), cellOf(3, 0), cellOf(3, 1)]);
  });

  it("never has three bends", () => {
    expect(pathOfAs(["AB", "BA"])).toBeUndefined();
  });

  it("has one bend where that is as short as two", () => {
    expect(new Set(pathOfAs(["A..", "...", "..A"])).size).toBe(3);
  });

  it("is found when a breadth-first search finds one, is as short, and crosses no tile", () => {
    const random = seeded(1);
    const rounds = sweep(1500, 6000);
    let found = 0;
    for (let round = 0; round < rounds; round++) {
      const board = loadRandom(random);
      const cells = tilesOf(board);
      const [first, second] = [0, 1].map(() => cells.splice(random(cells.length), 1)[0]);
      const shortest = shortestPath(board, first, second);
      const path = findPath(first, second);
      expect([!!path, !!joins(first, second), canJoin(board, first, second)]).toEqual(
        Array(3).fill(shortest < Infinity),
      );
      if (!path) continue;
      const steps = [1, 2, 3].flatMap((end) => cellsBetween(path[end - 1], path[end]).slice(1));
      expect([path[0], steps.length, steps.filter((cell) => board[cell] !== " ")]).toEqual([
        first,
        shortest,
        [second],
      ]);
      found++;
    }
    expect(found).toBeGreaterThan(rounds / 3);
    expect(found).toBeLessThan((rounds * 5) / 6);
  });
});

describe("the search for an open pair", () => {
  function searchToEnd() {
    while (!finder.pairIsOpen && finder.search(20));
    return finder.pairIsOpen ? [finder.openFirst, finder.openSecond] : undefined;
  }

  it("finds one exactly when there is one, also when tiles go while it runs", () => {
    const random = seeded(2);
    let deadEnds = 0;
    for (let round = 0; round < sweep(50, 150); round++) {
      const board = loadRandom(random, 24);
      finder.restartSearch();
      for (let open = openPairs(board); open.length; open = openPairs(board)) {
        if (random(2)) finder.search(random(100));
        else expect(open).toContainEqual(searchToEnd());
        const pair = open[random(open.length)];
        live.removePair(...pair);
        for (const cell of pair) board[cell] = " ";
        finder.reviewSearch();
      }
      expect(searchToEnd()).toBeUndefined();
      if (tilesOf(board).length > 24) deadEnds++;
    }
    expect(deadEnds).toBeGreaterThan(0);
  });

  it("finds none on a full board that is a dead end", () => {
    expect(openPairs(load(DEAD_FULL_BOARD))).toEqual([]);
    finder.restartSearch();
    expect(searchToEnd()).toBeUndefined();
  });

  it("does not start again while the pair that it knows is still there", () => {
    load(["AABB"]);
    finder.restartSearch();
    searchToEnd();
    live.removePair(cellOf(3, 1), cellOf(4, 1));
    finder.reviewSearch();
    expect(finder.pairIsOpen).toBe(true);
  });
});

describe("the cursor", () => {
  it("skips empty cells and wraps round", () => {
    load(["A..B", "....", "B..A"]);
    expect(stepSideways(FIRST_CELL, 1)).toBe(cellOf(4, 1));
    expect(stepSideways(FIRST_CELL, -1)).toBe(cellOf(4, 1));
    expect(stepVertically(FIRST_CELL, 1)).toBe(cellOf(1, 3));
    expect(stepVertically(FIRST_CELL, -1)).toBe(cellOf(1, 3));
  });

  it("comes back to its column after a row that has no tile there", () => {
    load(["AAAA", "...A", "AAAA"]);
    expect(stepVertically(stepVertically(cellOf(2, 1), 1), 1)).toBe(cellOf(2, 3));
  });

  it("can reach every tile from wherever it is left, and nothing but tiles", () => {
    const random = seeded(3);
    for (let round = 0; round < 500; round++) {
      const cells = tilesOf(loadRandom(random));
      const reached = new Set([tileNear(cellOf(1 + random(14), 1 + random(14)))]);
      for (const cell of reached)
        for (const step of [-1, 1]) reached.add(stepSideways(cell, step)).add(stepVertically(cell, step));
      expect([...reached].sort((a, b) => a - b)).toEqual(cells);
    }
  });
});
