import { expect, it } from "vitest";
import { unfinishedGame } from "../../support/saves.js";
import { FIRST_CELL, openPairs, textOf, tilesOf } from "./model.js";
import { Player, SCREENS } from "./player.js";

const MONO = "pico-ssd1306";
const kindsOf = (board) => [...board].sort().join("").trim();

/** Pauses `ms` after the steps, to the millisecond, then cuts the power. The game pauses as Menu is let go. */
function cutPowerAfter(player, steps, ms) {
  player.do(`press menu, ${steps}, wait ${ms}, release menu, wait 13`);
  const saved = player.saved();
  player.handheld.boot();
  return saved;
}

it.each(Object.keys(SCREENS))("on %s an unfinished game survives a power cut", async (name) => {
  const player = await Player.start(name);
  const { board } = player.do("wait 100").look();
  player.link(openPairs(board)[0], board).do("wait 10500");
  const drawn = player.boardHash();
  player.handheld.boot();
  expect(player.resume().boardHash()).toBe(drawn);
  expect(player.look()).toMatchObject({ board, score: 10 });
});

it("a full 14x14 game is saved in under 290 characters", async () => {
  const player = await Player.start("esp32-ili9341");
  player.do("wait 100").pause();
  expect(JSON.stringify(player.handheld.saved("link.unfinished")).length).toBeLessThan(290);
});

it("a game saved in the middle of its first deal is dealt again, in pairs", async () => {
  const pairsToDeal = "ABCDEFGH".repeat(13).slice(0, 98);
  const state = [
    textOf(Array(14).fill("CB" + "A".repeat(12))),
    pairsToDeal,
    FIRST_CELL,
    0,
    [720_000, 0, 0, 0],
  ];
  const saves = { "link.unfinished": unfinishedGame(state) };
  const player = await Player.start("esp32-ili9341", { saves });
  expect(kindsOf(player.resume().do("wait 100").look().board)).toBe(kindsOf(pairsToDeal + pairsToDeal));
});

it("a game saved at any moment of a path, a search or a reshuffle goes on with the same tiles", async () => {
  const rows = ["ABCDEFGG", "BCDEFA", "CDEFAB", "DEFABC", "EFABCD", "FABCDE"];
  const moments = [0, 1, 2, 3, 100, 199, 200, 201, 203, 206, 210, 230, 500];
  for (let ms = 900; ms < 1030; ms++) moments.push(ms);
  const partDealt = new Set();
  for (const ms of moments) {
    const player = await Player.start(MONO, { rows });
    const { board } = player.look();
    board[23] = board[24] = " ";
    const saved = cutPowerAfter(player.do("tap left, tap x"), "wait 20, press ok", ms);
    if (saved.pairsToDeal) partDealt.add(saved.board.join(""));
    const after = player.resume().do("wait 1500").look();
    expect([after.score, tilesOf(after.board), kindsOf(after.board)]).toEqual([
      10,
      tilesOf(board),
      kindsOf(board),
    ]);
    expect(openPairs(after.board).length).toBeGreaterThan(0);
  }
  expect(partDealt.size).toBeGreaterThan(2);
});

it("a game saved while its last path shows is won when it is resumed, with one bonus for time", async () => {
  const player = await Player.start(MONO, { rows: ["AA"] });
  cutPowerAfter(player.do("tap x"), "press ok", 100);
  expect(player.handheld.choose("Next twin").do("wait 1500").shows("Cleared!")).toBe(true);
  expect(player.handheld.saved("link.table1").scores).toEqual([510]);
});

it("a game saved on another kind of screen is kept, and not read", async () => {
  const large = await Player.start("esp32-ili9341");
  const LARGE_GAME = "link@14x14.unfinished";
  const game = large.do("wait 100").pause().handheld.saved(LARGE_GAME);
  for (const name of [MONO, "cyd", "banglejs2"]) {
    const player = await Player.start(name, { saves: { [LARGE_GAME]: game } });
    expect(tilesOf(player.do("wait 100").look().board).length).toBe(player.columns * player.rows);
    expect(player.handheld.saved(LARGE_GAME)).toEqual(game);
  }
});
