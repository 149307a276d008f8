import { describe, expect, it } from "vitest";
import { bytesOfSaves } from "../../toolchain/formats/saves/room.ts";
import { FIRST_RECORD_AT, HEADER_AT } from "../../src/shell/saves/format/parts.const.ts";
import { LOG_FILE } from "../../toolchain/formats/saves/stored.ts";
import { brimmingFiles } from "../support/crowded-saves.js";
import { thinned } from "../support/depth.js";
import { build, Handheld, play } from "../support/handheld.js";
import { saveFiles, savesOf, unfinishedGame } from "../support/saves.js";
import { tetrisSaves } from "../support/tetris.js";

const BOARD = "pico-ssd1306";
const HALF_BYTES = 8192;
const UNFINISHED = "classic.unfinished";
const SAVES = {
  ...tetrisSaves("classic", { well: ["##..##..##"], piece: 0, score: 300 }),
  "classic.table0": { scores: [900] },
};
const built = await build(BOARD, { start: "classic" });
const inSilver = await build(BOARD, { start: "silver" });
const logIn = (handheld) => handheld.board.storage.files.get(LOG_FILE);

function withDamageAt(at) {
  const files = saveFiles(SAVES, built);
  files.get(LOG_FILE)[at] ^= 0x10;
  return new Handheld(built, { files });
}

describe("saves", () => {
  it("from a board with a longer log go on being made on Pixl.js", async () => {
    const { board } = await play("esp32-ssd1306", { saves: SAVES });
    const files = new Map([[LOG_FILE, board.storage.files.get(LOG_FILE)]]);
    const handheld = await play("pixljs", { start: "silver", files });
    expect(handheld.saved(UNFINISHED)).toEqual(SAVES[UNFINISHED]);
    for (let save = 0; save < 100; save++) handheld.tap("ok up menu");
    expect([handheld.shows("Paused"), handheld.shows("Not saved")]).toEqual([true, false]);
    expect(handheld.board.storage.pagesErased).toBeGreaterThan(0);
  });

  it("write nothing when nothing has changed", async () => {
    const handheld = await play(BOARD, { saves: SAVES });
    handheld.do("choose Classic, choose Records, tap ok, choose Quit, choose Modern, choose Quit");
    handheld.do("choose Records, choose Link, tap ok, wait 200000, reboot");
    expect(handheld.board.storage.bytesWritten).toBe(0);
  });

  it("are made after ten seconds without input in a puzzle, once", async () => {
    const handheld = (await play(BOARD, { start: "numbers" })).tap("left right up down");
    const writtenAfter = (ms) => handheld.advance(ms).board.storage.bytesWritten;
    expect(writtenAfter(9900)).toBe(0);
    expect(writtenAfter(200)).toBe(writtenAfter(60_000));
    expect(handheld.boot().shows("Paused")).toBe(true);
  });

  it("survive damage to any byte of a record: the player is told once, and play goes on", () => {
    const used = [...Array(bytesOfSaves(savesOf(SAVES, built))).keys()].slice(FIRST_RECORD_AT);
    for (const at of [...thinned(used, 3), 1001, HALF_BYTES - 1]) {
      const handheld = withDamageAt(at);
      expect(handheld.shows("damaged"), `byte ${at}`).toBe(true);
      expect(handheld.tap("ok ok left menu").boot().shows("Paused"), `byte ${at}`).toBe(true);
    }
  });

  it("with no header that can be read are left as they are, and the menus say that nothing is saved", () => {
    for (let at = HEADER_AT; at < FIRST_RECORD_AT; at++) {
      const handheld = withDamageAt(at);
      const damaged = Buffer.from(logIn(handheld));
      expect(handheld.shows("cannot"), `byte ${at}`).toBe(true);
      expect(handheld.tap("ok left menu").shows("Not saved")).toBe(true);
      expect(logIn(handheld)).toEqual(damaged);
    }
  });

  it("of a game's other save version, or of an unknown game, are not run and outlast a roll-over", () => {
    const strangers = { [UNFINISHED]: [0, ["newer"], [], 2, 0, 1], "pong.settings": [1, 2, 3] };
    const handheld = new Handheld(built, { files: brimmingFiles(strangers, built) });
    expect([handheld.shows("Next"), handheld.shows("damaged")]).toEqual([true, false]);
    const { files } = handheld.board.storage;
    const other = new Handheld(inSilver, { files: new Map([[LOG_FILE, files.get(LOG_FILE)]]) }).tap(
      "left menu",
    );
    expect(other.board.storage.pagesErased).toBe(1);
    for (const [name, value] of Object.entries(strangers)) expect(other.saved(name)).toEqual(value);
  });

  it.each(["classic", "silver", "modern"])(
    "that make no sense to %s are reported once, and a new game starts",
    async (start) => {
      for (const nonsense of [unfinishedGame(5), unfinishedGame([]), "text"]) {
        const handheld = await play(BOARD, { start, saves: { [`${start}.unfinished`]: nonsense } });
        expect(handheld.shows("A damaged save")).toBe(true);
        expect(handheld.tap("ok").shows("Next")).toBe(true);
        expect(handheld.do("reboot").shows("Next")).toBe(true);
      }
    },
  );
});
