// The five best of each game and mode, with initials.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { decodeBackup, encodeBackup } from "../../toolchain/formats/backup.ts";
import { SAVE_LOG_FILE } from "../../toolchain/formats/image.ts";
import { encodeLog, encodeRecord, liveRecords } from "../../toolchain/formats/save-log.ts";
import { thinned } from "../support/depth.js";
import { play } from "../support/handheld.js";
import { chooseLastRow, touchText } from "../support/menus.js";
import { seeded } from "../support/seeded.js";
import { tetrisSaves } from "../support/tetris.js";
import { openGame, startPlaying } from "../support/tour.js";

const BOARD = "esp32-ssd1306";
const INITIALS = 3;
const [CLASSIC_BESTS, CLASSIC_TABLE] = [5, (4 << 8) + 4];
const nearlyOver = (score) =>
  tetrisSaves("classic", { well: Array(19).fill("....##...."), piece: 0, row: -2, score });

/** Loses a game of Classic with this score, and waits for the card. */
async function lose(board, score, saves) {
  const handheld = await play(board, { saves: { ...saves, ...nearlyOver(score) } });
  return startPlaying(openGame(handheld, "classic")).advance(5000);
}

it("a table is the five best in order, the earlier first of two that are equal", async () => {
  const random = seeded(1);
  const model = [];
  let saves = {};
  for (let game = 0; game < 14; game++) {
    const row = ["ABCDEFGHIJKLMN"[game].repeat(3), 100 * (1 + random(9))];
    const handheld = await lose(BOARD, row[1], { ...saves, [INITIALS]: row[0] });
    model.push(row);
    const best = model.toSorted((a, b) => b[1] - a[1]).slice(0, 5);
    expect(handheld.saved(CLASSIC_TABLE)[0]).toEqual(best);
    expect(handheld.shows(`dit ${row[0]}`)).toBe(best.includes(row));
    saves = Object.fromEntries([CLASSIC_BESTS, CLASSIC_TABLE].map((slot) => [slot, handheld.saved(slot)]));
  }
});

describe("initials", () => {
  it("are typed with buttons, and are the next game's too", async () => {
    const handheld = (await lose(BOARD, 300)).tap("left ok");
    handheld.tap("right ok down ok left left ok ok");
    expect(handheld.saved(CLASSIC_TABLE)[0]).toEqual([["BIG", 300]]);
    expect(handheld.shows("New best! Edit BIG")).toBe(true);
    expect((await lose(BOARD, 100, { [INITIALS]: handheld.saved(INITIALS) })).shows("Edit BIG")).toBe(true);
  });

  it.each(["cyd", "banglejs2"])("are typed by touch on %s", async (board) => {
    const handheld = touchText(await lose(board, 300), "Edit");
    for (const key of ["Z", "X", "|", "Q", "Done"]) touchText(handheld, key);
    expect(handheld.saved(CLASSIC_TABLE)[0]).toEqual([["ZQ", 300]]);
  });

  it("stay as they were if the keypad is left by Menu, and OK then plays again", async () => {
    const handheld = (await lose(BOARD, 300)).tap("left ok right ok menu");
    expect(handheld.saved(CLASSIC_TABLE)[0]).toEqual([["AAA", 300]]);
    expect(handheld.tap("ok").shows("Next")).toBe(true);
  });
});

describe("a released best score", () => {
  const { files } = JSON.parse(readFileSync(new URL("../fixtures/storage-v1.json", import.meta.url)));
  const released = () => new Map([[SAVE_LOG_FILE, Buffer.from(files[SAVE_LOG_FILE], "base64")]]);

  it("is the first row of the Records page, which starts no game", async () => {
    const handheld = await play("esp32-ili9341", { files: released() });
    const log = handheld.board.storage.read(SAVE_LOG_FILE);
    const [[best]] = handheld.saved(CLASSIC_BESTS);
    chooseLastRow(handheld).tap("ok");
    expect([handheld.shows("1 ---"), handheld.shows(String(best))]).toEqual([true, true]);
    expect(handheld.tap("ok").shows("Choose a game")).toBe(true);
    expect(liveRecords(handheld.board.storage.files.get(SAVE_LOG_FILE)).length).toBe(
      liveRecords(Buffer.from(log, "latin1")).length,
    );
  });

  it("keeps its place as others join it", async () => {
    const handheld = await lose(BOARD, 300, { [CLASSIC_BESTS]: [[900]] });
    expect(handheld.saved(CLASSIC_TABLE)[0]).toEqual([
      ["---", 900],
      ["AAA", 300],
    ]);
  });
});

it("a power cut at any byte of an ending leaves the old table or the new one", async () => {
  const old = [[["OLD", 200]], []];
  const saves = { [CLASSIC_BESTS]: [[200]], [CLASSIC_TABLE]: old, ...nearlyOver(300) };
  const outcomes = new Set();
  for (const bytes of thinned([...Array(100).keys()], 3)) {
    const handheld = openGame(await play(BOARD, { saves }), "classic").tap("ok");
    handheld.board.storage.bytesUntilPowerCut = bytes;
    handheld.board.advance(5000);
    outcomes.add(JSON.stringify(handheld.boot().saved(CLASSIC_TABLE)[0]));
  }
  expect([...outcomes]).toEqual(['[["OLD",200]]', '[["AAA",300],["OLD",200]]']);
});

it("tables and initials travel in a backup, to a board of another kind", async () => {
  const { board } = (await lose(BOARD, 300)).tap("left ok right ok ok ok ok");
  const records = decodeBackup(encodeBackup(liveRecords(board.storage.files.get(SAVE_LOG_FILE))), "backup");
  const other = await play("cyd", { files: new Map([[SAVE_LOG_FILE, encodeLog(records, 8160)]]) });
  expect(touchText(chooseLastRow(other), "Classic").shows("1 BBB")).toBe(true);
});

it.each([
  [[[["abc", 1]], []]],
  [[[["A", "1"]], []]],
  [[[1], []]],
  [[[]]],
  [7],
  [[Array(6).fill(["A", 1]), []]],
])("the odd table %j counts as damaged, and the game's result is still entered", async (table) => {
  expect((await lose(BOARD, 300, { [CLASSIC_TABLE]: table })).saved(CLASSIC_TABLE)[0]).toEqual([
    ["AAA", 300],
  ]);
});

it("in a crowded log a table stops growing, and a better result takes the last row's place", async () => {
  const full = [Array(5).fill(["ABC", 5000]), [100, 100]];
  const crowd = Object.fromEntries(Array.from({ length: 13 }, (_, size) => [(13 << 8) + 4 + size, full]));
  expect(
    13 * encodeRecord({ slot: 4, version: 13, payload: Buffer.from(JSON.stringify(full)) }).length,
  ).toBeGreaterThan(1072);
  const handheld = await lose("pico-ssd1306", 300, {
    ...crowd,
    [CLASSIC_BESTS]: [[200]],
    [CLASSIC_TABLE]: [[["OLD", 200]], []],
  });
  expect(handheld.saved(CLASSIC_TABLE)[0]).toEqual([["AAA", 300]]);
});

it("a board without the extras carries the tables along untouched", async () => {
  const table = [[["OLD", 200]], []];
  const handheld = await lose("pixljs", 300, { [CLASSIC_TABLE]: table });
  expect([handheld.saved(CLASSIC_BESTS), handheld.saved(CLASSIC_TABLE)]).toEqual([[[300]], table]);
});
