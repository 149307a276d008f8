import { describe, expect, it } from "vitest";
import "../../support/device.js";
import { ODD_SAVE } from "../../../src/platform/checks.ts";
import * as board from "../../../src/games/shared/slide/rules/board.ts";
import * as round from "../../../src/games/shared/slide/rules/round.ts";
import { play } from "../../support/handheld.js";
import { unfinishedGame } from "../../support/saves.js";
import { seeded } from "../../support/seeded.js";
import { followHints } from "./follow-hints.js";
import { fromNumbers, isGoal, SIZES, slid } from "./model.js";
import { togglePause } from "./player.js";

const ONE_LEFT = fromNumbers([1, 2, 3, 4, 5, 6, 7, 0, 8]);

describe("the loader", () => {
  const ODD = [null, true, -1, 0, 1, 3, 4, 6, 35, 2.5, 1e99, "", "0", "0303", "4", "x", [], [[]], {}];

  it("refuses a changed save, or else it can be undone and solved", () => {
    const random = seeded(11);
    const pick = (choices) => choices[random(choices.length)];
    let refused = 0;
    for (let trial = 0; trial < 1500; trial++) {
      board.shuffle(...pick(SIZES));
      round.startRound();
      for (let step = random(9); step--;) round.move(random(4));
      const saved = structuredClone(round.saveRound());
      const [, tiles] = saved;
      const [one, other] = [random(tiles.length), random(tiles.length)];
      pick([
        () => (saved[random(5)] = pick(ODD)),
        () => saved.splice(random(6), 1),
        () => (tiles[one] = pick(ODD)),
        () => tiles.splice(one, random(4)),
        () => ([tiles[one], tiles[other]] = [tiles[other], tiles[one]]),
      ])();
      try {
        round.restoreRound(saved);
      } catch (error) {
        expect(error).toBe(ODD_SAVE);
        refused++;
        continue;
      }
      while (round.history) {
        const expected = slid(board.tiles, board.columns, (round.history[0] % 4) ^ 1);
        round.undo();
        expect(board.tiles).toEqual(expected);
      }
      expect(round.moves).toBeGreaterThanOrEqual(0);
      const [start, { columns }] = [[...board.tiles], board];
      expect(isGoal(followHints(start, columns).reduce((now, way) => slid(now, columns, way), start))).toBe(
        true,
      );
    }
    expect(refused).toBeGreaterThan(750);
    expect(refused).toBeLessThan(1450);
  });
});

describe("a save", () => {
  const open = (saves) => play("esp32-ili9341", { start: "numbers", saves });

  it.each([
    ["a tile twice", [3, ONE_LEFT.with(0, 1), 0, "", 0]],
    ["a position that cannot be solved", [3, ONE_LEFT.with(0, 1).with(1, 0), 0, "", 0]],
    ["a history that leaves the board", [3, ONE_LEFT, 2, "11", 0]],
  ])("with %s counts as damaged, and a new game follows", async (_, state) => {
    const handheld = await open({ "numbers.unfinished": unfinishedGame(state) });
    expect(handheld.shows("damaged")).toBe(true);
    expect(handheld.tap("ok").shows("5120")).toBe(true);
  });

  it("with yellow text on yellow tiles gets the usual colours", async () => {
    const [odd, usual] = [await open({ "numbers.settings": [1, 1, 0, 3, 3] }), await open({})];
    expect(odd.screenHash()).toBe(usual.screenHash());
  });

  it("keeps its own size if the settings name another", async () => {
    const handheld = await open({
      "numbers.settings": [3, 2],
      "numbers.unfinished": unfinishedGame([3, ONE_LEFT, 0, "", 0], [3, 2]),
    });
    expect(handheld.shows("3x3")).toBe(true);
    expect(togglePause(handheld).tap("left").saved("numbers.table0")).toMatchObject({
      scores: [1615],
      best: [1, 0],
    });
  });
});
