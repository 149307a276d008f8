import { describe, expect, it, vi } from "vitest";
import "../../support/device.js";
import * as live from "../../../src/games/link/rules/board.ts";
import * as dealer from "../../../src/games/link/rules/deal.ts";
import * as finder from "../../../src/games/link/rules/search.ts";
import { seedRandom } from "../../../src/platform/random.ts";
import { sweep } from "../../support/depth.js";
import { seeded } from "../../support/seeded.js";
import { canJoin, cellOf, tilesOf } from "./model.js";

const SIZES = [
  [14, 14, 8],
  [14, 14, 20],
  [10, 7, 18],
  [10, 6, 12],
  [6, 5, 15],
];

const liveBoard = () => [...String.fromCharCode(...live.tiles.subarray(0, 256))];
const sortedKinds = (board) =>
  board
    .filter((kind) => kind !== " ")
    .sort()
    .join("");

/** Deals, and returns the cells in the order that they were written to: the order in which the dealer says it clears. */
function deal() {
  const order = [];
  const pairs = live.pairs;
  const blank = new Set(tilesOf(liveBoard()));
  const takeDealt = () => {
    for (const cell of blank) if (live.tiles[cell] >= live.FIRST_KIND && blank.delete(cell)) order.push(cell);
  };
  for (const cell of blank) live.tiles[cell] = "?".charCodeAt(0);
  // The dealer reads one kind for each tile, just before it lays that tile.
  const read = (_, at) => takeDealt() ?? pairs.charCodeAt(at);
  vi.stubGlobal("E", { ...globalThis.E, toUint8Array: () => new Proxy({}, { get: read }) });
  dealer.startDeal(pairs);
  while (dealer.undealt) dealer.dealSlice();
  takeDealt();
  expect([finder.openFirst, finder.openSecond]).toEqual(order.slice(0, 2));
  return Array.from({ length: order.length / 2 }, (_, pair) => order.slice(pair * 2, pair * 2 + 2));
}

function newDeal(seed, [columns, rows, kinds]) {
  seedRandom(seed);
  live.setSize(columns, rows);
  live.fillBoard(dealer.drawKinds(kinds, "ABCDEFGHIJKLMNOPQRSTUVWX"));
  return deal();
}

/** Plays the order by the model's rules, as far as they allow. */
function tilesLeftAfter(order) {
  const board = liveBoard();
  for (const [first, second] of order) {
    if (board[first] !== board[second] || !canJoin(board, first, second)) break;
    board[first] = board[second] = " ";
  }
  return tilesOf(board).length;
}

describe("seeded games", () => {
  it("can be cleared as dealt, and after reshuffles that keep the tiles and cells, down to four tiles and two", () => {
    for (let seed = 1; seed <= sweep(100, 1000); seed++) {
      const random = seeded(seed);
      expect(tilesLeftAfter(newDeal(seed, SIZES[seed % SIZES.length]))).toBe(0);
      for (const pairsLeft of [3 + random(live.pairs.length - 3), 2, 1]) {
        // Any twins go, joined or not, which leaves shapes that play would seldom reach.
        for (const board = liveBoard(); live.pairs.length > pairsLeft;) {
          const cells = tilesOf(board);
          const first = cells.splice(random(cells.length), 1)[0];
          const twins = cells.filter((cell) => board[cell] === board[first]);
          const second = twins[random(twins.length)];
          live.removePair(first, second);
          board[first] = board[second] = " ";
        }
        const before = liveBoard();
        expect(tilesLeftAfter(deal())).toBe(0);
        expect(tilesOf(liveBoard()).join()).toBe(tilesOf(before).join());
        expect(sortedKinds(liveBoard())).toBe(sortedKinds(before));
      }
    }
  });
});

describe("deals of 14 by 14", () => {
  const boards = Array.from({ length: 300 }, (_, seed) => newDeal(seed + 1, SIZES[0]) && liveBoard());
  const cells = tilesOf(boards[0]);

  /** How often a tile and its partner are of a kind, where chance gives 1. */
  function likeness(partnerOf) {
    const partners = cells.map((cell) => [cell, partnerOf(cell & 15, cell >> 4)]);
    const both = partners.filter(([cell, partner]) => partner !== cell && cells.includes(partner));
    const alike = boards.flatMap((board) => both.filter(([cell, partner]) => board[cell] === board[partner]));
    return alike.length / (boards.length * both.length) / (23.5 / 195);
  }

  it("all differ, and draw their 8 kinds from all 24 faces", () => {
    expect(new Set(boards.map(String)).size).toBe(boards.length);
    expect(new Set(boards.map((board) => new Set(sortedKinds(board)).size))).toEqual(new Set([8]));
    expect(new Set(boards.flatMap((board) => [...sortedKinds(board)])).size).toBe(24);
  });

  it("put twins at no fixed distance much more often than chance does", () => {
    for (let down = 0; down < 8; down++) {
      for (let across = down ? -7 : 1; across < 8; across++) {
        const shifted = (x, y) => (x + across < 1 || x + across > 14 ? 0 : cellOf(x + across, y + down));
        expect(likeness(shifted)).toBeLessThan(1.35);
      }
    }
  });

  it.each([
    ["mirrored left to right", (x, y) => cellOf(15 - x, y)],
    ["mirrored top to bottom", (x, y) => cellOf(x, 15 - y)],
    ["turned half round", (x, y) => cellOf(15 - x, 15 - y)],
    ["transposed", (x, y) => cellOf(y, x)],
  ])("are not like themselves %s", (_, partnerOf) => {
    expect(likeness(partnerOf)).toBeLessThan(1.2);
  });
});
