// What the extras add to the sliding puzzle and to Link.
import { describe, expect, it } from "vitest";
import { boardOf, canJoin, cellOf, openPairs, tilesOf } from "../games/link/model.js";
import { Player } from "../games/link/player.js";
import { playFrom, stateOf, togglePause } from "../games/slide/player.js";
import { sweep } from "../support/depth.js";
import { chooseLastRow } from "../support/menus.js";
import { seeded } from "../support/seeded.js";

const shifted = (handheld, button) =>
  handheld.do(`press menu, wait 60, tap ${button}, release menu, wait 60`);

describe("the sliding puzzle", () => {
  /** The gap is at the left of the bottom row. */
  const THREE_AWAY = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 15, 12, 13, 14];

  it("slides every tile between a tap and the gap, and counts each", async () => {
    const handheld = (await playFrom("cyd", THREE_AWAY, 4)).do("wait 400, touch 30 50, wait 200");
    expect(stateOf(handheld)).toMatchObject({
      tiles: [15, 1, 2, 3, 0, 5, 6, 7, 4, 9, 10, 11, 8, 12, 13, 14],
      moves: 3,
    });
    handheld.do("wait 400, touch 120 140, wait 200");
    expect(stateOf(handheld).moves).toBe(3);
  });

  it("undoes and redoes as a list of positions does", async () => {
    const random = seeded(3);
    const handheld = await playFrom(
      "esp32-ssd1306",
      [4, 0, 2, 3, 8, 15, 1, 6, 12, 5, 10, 7, 13, 9, 11, 14],
      4,
    );
    let [positions, at] = [[stateOf(handheld).tiles], 0];
    for (let step = 0; step < 60; step++) {
      const action = random(4);
      if (action === 0) at -= at && handheld.tap("x") && 1;
      else if (action === 1) at += shifted(handheld, "up") && at + 1 < positions.length ? 1 : 0;
      else {
        const { tiles } = stateOf(handheld.tap(["left", "right", "up", "down"][random(4)]));
        if (String(tiles) === String(positions[at])) continue;
        if (String(tiles) !== String(positions[++at])) positions = [...positions.slice(0, at), tiles];
      }
      expect(stateOf(handheld)).toMatchObject({ tiles: positions[at], moves: at });
    }
  });

  it("starts its clock at the first move, and keeps the fewest moves and the best time apart", async () => {
    const saves = { 14: [0, 0, 0, 0, 0, [5000, 20, 1]] };
    const handheld = (await playFrom("esp32-ili9341", THREE_AWAY, 4, { saves })).tap("ok").advance(30_000);
    expect(stateOf(handheld).ms).toBe(0);
    handheld.tap("left").advance(4000).tap("left left").advance(5000);
    expect(handheld.saved((13 << 8) + 4 + 5)).toEqual([
      [
        ["AAA", 5101],
        ["---", 5000],
      ],
      [3, 1],
    ]);
    expect(chooseLastRow(handheld.tap("menu")).shows("Fewest 3, fastest 0:01")).toBe(true);
  });

  it("switches a picture's numbers in the middle of a game, and keeps that in its save", async () => {
    const handheld = await playFrom("esp32-ili9341", THREE_AWAY, 4, { game: "picture" });
    const bare = handheld.screenHash();
    const toggle = () => togglePause(handheld).tap("up down down ok");
    expect(toggle().shows("13")).toBe(true);
    expect(togglePause(togglePause(handheld).boot()).shows("13")).toBe(true);
    expect(toggle().screenHash()).toBe(bare);
  });
});

describe("Link", () => {
  const [EASY, DOWN, OFF] = [0, 1, 1];
  const start = (board, gravity, timer, seed) =>
    Player.start(board, {
      level: EASY,
      seed,
      saves: { [board === "cyd" ? 22 : 28]: [EASY, gravity, timer] },
    });

  function fallen(board, rows) {
    const after = boardOf("");
    for (let column = 1; column < 15; column++) {
      const kinds = tilesOf(board)
        .filter((cell) => (cell & 15) === column)
        .map((cell) => board[cell]);
      kinds.forEach((kind, index) => (after[cellOf(column, rows - kinds.length + 1 + index)] = kind));
    }
    return after;
  }

  it.each(["cyd", "pico-ssd1306"])(
    "with gravity on %s, tiles fall after each pair, and every game can be finished",
    async (name) => {
      for (let seed = 1; seed <= sweep(2, 12); seed++) {
        const player = (await start(name, DOWN, 0, seed)).do("wait 400");
        const random = seeded(seed);
        let { board } = player.look();
        while (tilesOf(board).length > 2) {
          const open = openPairs(board);
          expect(open.length).toBeGreaterThan(0);
          player.do("wait 400").link(open[random(open.length)], board);
          const expected = fallen(board, player.rows);
          const drawn = player.do("wait 1500").boardHash();
          ({ board } = player.look());
          expect(player.boardHash()).toBe(drawn);
          // A dead end deals the same tiles over the same cells.
          if (openPairs(expected).length) expect(board).toEqual(expected);
          else expect([tilesOf(board), board.toSorted()]).toEqual([tilesOf(expected), expected.toSorted()]);
        }
        expect(canJoin(board, ...tilesOf(board))).toBe(true);
        player.do("wait 400").link(tilesOf(board), board).do("wait 1500");
        expect(player.handheld.saved(player.screen.slot + 1)).toEqual([0, 0, 0, [expect.any(Number)]]);
      }
    },
  );

  it.each([0, DOWN])(
    "without a timer it never ends by itself, and Undo takes pairs back (gravity %i)",
    async (gravity) => {
      const player = (await start("pico-ssd1306", gravity, OFF, 1)).do(
        "wait 170000, tap left, wait 170000, tap right",
      );
      const before = [];
      for (let pair = 0; pair < 3; pair++) {
        const { board, score } = player.look();
        before.push({ board: [...board], score });
        player.link(openPairs(board).at(-1), board).do("wait 400");
      }
      player.pause().handheld.boot();
      player.resume();
      for (const expected of [...before.toReversed(), before[0]]) {
        const drawn = (shifted(player.handheld, "up"), player.boardHash());
        expect(player.look()).toMatchObject(expected);
        expect(player.boardHash()).toBe(drawn);
      }
    },
  );

  it("has Undo where the time would be on a touch screen, and only without a timer", async () => {
    for (const timer of [0, OFF]) {
      const player = (await start("cyd", 0, timer, 1)).do("wait 400");
      const { board } = player.look();
      const count = tilesOf(board).length;
      player.do("wait 400").link(openPairs(board)[0], board).do("wait 400, touch 20 12");
      expect(tilesOf(player.look().board)).toHaveLength(timer ? count : count - 2);
    }
  });

  it("takes no harm from an odd history", async () => {
    const random = seeded(5);
    for (let round = 0; round < 20; round++) {
      const history = [(10 << 24) | ((60 + random(12)) << 16) | (random(80) << 8) | random(90)];
      const state = ["AABB".padEnd(16) + "CC", "", 17, 0, [1000, 90, 0, 0], history, "ABC"];
      const player = await Player.start("pico-ssd1306", {
        saves: { 30: [0, state, [EASY, round % 2, OFF]] },
      });
      shifted(player.resume().handheld, "up");
      expect([6, 8]).toContain(tilesOf(player.look().board).length);
      expect(player.pause().handheld.boot().shows("Resume")).toBe(true);
    }
  });
});
