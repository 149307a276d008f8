// The five best of each game and mode, with initials.
import { describe, expect, it } from "vitest";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { decodeBackup, encodeBackup } from "../../toolchain/formats/saves/backup.ts";
import { encodeSaves, readSaves } from "../../toolchain/formats/saves/stored.ts";
import { play } from "../support/handheld.js";
import { touchText } from "../support/menus.js";
import { storageOf } from "../support/releases.js";
import { savesOf } from "../support/saves.js";
import { seeded } from "../support/seeded.js";
import { nearlyOver, tetrisSaves } from "../support/tetris.js";
import { openGame, startPlaying } from "../support/tour.js";

const BOARD = "esp32-ssd1306";
const BUTTON_BOARDS = [BOARD, "pico-ili9341", "pixljs"];
const TABLE = "classic.table0";

function rowsOf(handheld) {
  const { scores, initials } = handheld.saved(TABLE);
  return scores.map((score, row) => [initials.substr(row * 3, 3).trim(), score]);
}

/** Loses a game of Classic with this score, and waits for its result. */
async function lose(board, score, saves) {
  const handheld = await play(board, { saves: { ...saves, ...tetrisSaves("classic", nearlyOver(score)) } });
  return startPlaying(openGame(handheld, "classic")).advance(5000);
}

it.each(BUTTON_BOARDS)(
  "on %s a table is the five best in order, the earlier first of two that are equal",
  async (board) => {
    const random = seeded(1);
    const model = [];
    let saves = {};
    for (let game = 0; game < 14; game++) {
      const row = ["ABCDEFGHIJKLMN"[game].repeat(3), 100 * (1 + random(9))];
      const handheld = await lose(board, row[1], { ...saves, initials: row[0] });
      model.push(row);
      const best = model.toSorted((a, b) => b[1] - a[1]).slice(0, 5);
      expect(rowsOf(handheld)).toEqual(best);
      expect(handheld.shows("Sign")).toBe(best.includes(row));
      saves = { [TABLE]: handheld.saved(TABLE) };
    }
  },
);

describe("initials", () => {
  it.each([BOARD, "pixljs"])("are typed with buttons on %s, and are the next game's too", async (board) => {
    const handheld = (await lose(board, 300)).tap("ok");
    handheld.tap("right ok down ok left left ok ok");
    expect(rowsOf(handheld)).toEqual([["BIG", 300]]);
    expect(handheld.shows("BIG")).toBe(true);
    const next = await lose(board, 100, { initials: handheld.saved("initials") });
    expect(next.tap("ok").shows("Initials: BIG")).toBe(true);
  });

  it.each(["cyd", "banglejs2"])("are typed by touch on %s", async (board) => {
    const handheld = (await lose(board, 300)).choose("Sign");
    for (const key of ["Z", "X", "|", "Q", "Done"]) touchText(handheld, key);
    expect(rowsOf(handheld)).toEqual([["ZQ", 300]]);
  });

  it("stay as they were if the keypad is left by Menu, and OK then plays again", async () => {
    const handheld = (await lose(BOARD, 300)).tap("ok right ok menu");
    expect(rowsOf(handheld)).toEqual([["AAA", 300]]);
    expect(handheld.tap("ok").shows("Next")).toBe(true);
  });
});

describe("a released best score", () => {
  it("is the first row of the Records page, which starts no game", async () => {
    const handheld = (await play("esp32-ili9341", { files: storageOf("ddbada4") })).do(
      "choose Records, choose Classic",
    );
    expect([handheld.shows("1 ---"), handheld.shows("1300")]).toEqual([true, true]);
    expect(handheld.tap("ok").shows("Choose a game")).toBe(true);
    expect(handheld.board.storage.bytesWritten).toBe(0);
  });

  it("keeps its place as others join it", async () => {
    const handheld = await lose(BOARD, 300, { [TABLE]: { scores: [900], initials: "---" } });
    expect(rowsOf(handheld)).toEqual([
      ["---", 900],
      ["AAA", 300],
    ]);
  });
});

it("a score beyond 16 bits joins a table of small ones", async () => {
  expect(rowsOf(await lose("pixljs", 70_000, { [TABLE]: { scores: [900] } }))).toEqual([
    ["AAA", 70_000],
    ["AAA", 900],
  ]);
});

it("tables and initials travel in a backup, to a board of another kind", async () => {
  const { board } = (await lose(BOARD, 300)).tap("ok right ok ok ok ok");
  const saves = decodeBackup(encodeBackup(readSaves(board.storage.files)), "backup");
  const other = await play("cyd", { files: encodeSaves(saves, CHIPS.ESP32) });
  expect(other.do("choose Records, choose Classic").shows("1 BBB")).toBe(true);
});

it.each(["x", "[[[1],[]]]", "\x02\x05\0\0", "\x04\xff\xff\xff"])(
  "the odd table %j stops neither its game nor the entry of a result",
  async (text) => {
    const saves = savesOf({ [TABLE]: {}, ...tetrisSaves("classic", nearlyOver(300)) });
    saves[0].payload = Buffer.from(text, "latin1");
    const handheld = await play(BOARD, { start: "classic", files: encodeSaves(saves, CHIPS.ESP32) });
    expect(rowsOf(handheld.do("tap ok, wait 5000"))).toEqual([["AAA", 300]]);
  },
);
