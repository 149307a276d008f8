// Gravity and untimed games.
import { expect, it } from "vitest";
import { sweep } from "../../support/depth.js";
import { findText, pixelAt } from "../../support/read-screen.js";
import { unfinishedGame } from "../../support/saves.js";
import { seeded } from "../../support/seeded.js";
import { boardOf, canJoin, cellOf, openPairs, textOf, tilesOf } from "./model.js";
import { Player } from "./player.js";

const shifted = (handheld, button) =>
  handheld.do(`press menu, wait 60, tap ${button}, release menu, wait 60`);

const [EASY, DOWN, OFF] = [0, 1, 1];
const start = (board, gravity, timer, seed) =>
  Player.start(board, {
    level: EASY,
    seed,
    saves: { "link.settings": [EASY, gravity, timer] },
  });

/** On Pixl.js, Up is half of Menu, so Undo is only in the pause menu. */
function undo(player, isPossible) {
  if (player.handheld.build.profile.name !== "pixljs") shifted(player.handheld, "up");
  else if (isPossible) player.pause().handheld.choose("Undo");
}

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

it.each(["cyd", "pixljs"])(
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
      expect(player.handheld.saved("link.table3").scores).toHaveLength(1);
    }
  },
);

it.each([
  ["pico-ssd1306", 0],
  ["pico-ili9341", DOWN],
  ["pixljs", DOWN],
])(
  "without a timer on %s it never ends by itself, and Undo takes pairs back (gravity %i)",
  async (name, gravity) => {
    const player = (await start(name, gravity, OFF, 1)).do("wait 170000, tap left, wait 170000, tap right");
    const before = [];
    for (let pair = 0; pair < 3; pair++) {
      const { board, score } = player.look();
      before.push({ board: [...board], score });
      player.link(openPairs(board).at(-1), board).do("wait 400");
    }
    player.pause().handheld.boot();
    player.resume();
    for (const [step, expected] of [...before.toReversed(), before[0]].entries()) {
      undo(player, step < before.length);
      const drawn = player.boardHash();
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

it.each(["cyd", "banglejs2", "pico-ili9341", "pixljs"])(
  "shows on %s whether Undo can do more",
  async (name) => {
    const player = (await start(name, 0, OFF, 1)).do("wait 400");
    const key = () => {
      const picture = player.handheld.picture();
      const { x, y } = findText(picture, "Undo");
      return pixelAt(picture, x, y);
    };
    const spent = key();
    const { board } = player.look();
    player.do("wait 400").link(openPairs(board)[0], board).do("wait 400");
    expect(key()).not.toBe(spent);
    if (player.screen.hint) player.do("touch 20 12");
    else undo(player, true);
    expect(key()).toBe(spent);
  },
);

it.each([
  ["pico-ili9341", ["BB", "AC", "AC"], 2],
  ["pico-ssd1306", ["BB", "AC", "AC"], 2],
  ["pico-ili9341", ["BB", "CC", "AA"], 1],
])("on %s a tile is seen on its way down (%j)", async (name, rows, drop) => {
  const state = [textOf(rows), "", cellOf(1, 3), 0, [100_000, 0, 0, 0]];
  const player = await Player.start(name, {
    saves: { "link.unfinished": unfinishedGame(state, [1, DOWN, 0]) },
  });
  const [left, top] = player.resume().cornerOf(cellOf(1, 1));
  /** How far down the column its first tile starts. */
  const height = () => {
    const picture = player.handheld.picture();
    let y = 0;
    while (pixelAt(picture, left + 3, top + y) === pixelAt(picture, 0, 0)) y++;
    return y;
  };
  const first = height();
  player.do("tap x, press ok, wait 210");
  const heights = [0, 1, 2].map((step) => (player.do(`wait ${step ? 30 : 1}`), height() - first));
  expect(new Set(heights).size).toBe(3);
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
  expect(heights[2]).toBeLessThan(drop * player.cell);
  const drawn = player.do("release ok, wait 100").boardHash();
  expect(player.pause().resume().boardHash()).toBe(drawn);
});

it.each([
  [0, "Hint: -10s", "Undo"],
  [OFF, "Undo", "Hint: -10s"],
])("has a Controls page for its timer setting %i", async (timer, shown, absent) => {
  const { handheld } = (await start("pico-ssd1306", 0, timer, 1)).pause();
  expect([handheld.choose("Controls").shows(shown), handheld.shows(absent)]).toEqual([true, false]);
});

it("takes no harm from an odd history", async () => {
  const random = seeded(5);
  for (let round = 0; round < 20; round++) {
    const history = [(10 << 24) | ((60 + random(12)) << 16) | (random(80) << 8) | random(90)];
    const state = ["AABB".padEnd(16) + "CC", "", 17, 0, [1000, 90, 0, 0], history, "ABC"];
    const player = await Player.start("pico-ssd1306", {
      saves: { "link.unfinished": unfinishedGame(state, [EASY, round % 2, OFF]) },
    });
    shifted(player.resume().handheld, "up");
    expect([6, 8]).toContain(tilesOf(player.look().board).length);
    expect(player.pause().handheld.boot().shows("Resume")).toBe(true);
  }
});
