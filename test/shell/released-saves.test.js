// What players saved with a released version must open in every later one. Never edit these fixtures.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { decodeBackup } from "../../toolchain/formats/saves/backup.ts";
import { encodeRecord } from "../../toolchain/formats/saves/record.ts";
import { RELEASED_LOG_FILE } from "../../toolchain/formats/saves/released.ts";
import { encodeSaves } from "../../toolchain/formats/saves/stored.ts";
import { play } from "../support/handheld.js";
import { fixturePath, RELEASES, storageOf } from "../support/releases.js";

const SOURCES = {
  "storage file": storageOf,
  backup: (release) =>
    encodeSaves(
      decodeBackup(readFileSync(fixturePath(release, "backup.json"), "utf8"), "backup"),
      CHIPS.ESP32,
    ),
};

/** For each game: what its pause menu shows, its unfinished state, and the scores and initials of its first table. */
const FIRST = {
  classic: [["Best 1300"], ["00000111100001110100", 40, 40, 0, 0, [42], 0], [1300], "---"],
  silver: [["Best 17"], ["000000100000011011000001101000", 24, 124, 0, 0, [8], 0], [17], "---"],
  modern: [
    ["Marathon", "Best 24680"],
    ["000000400000022044000002200400", 8, 100, 70, 0, [16, 24, 0], [20, 0, 0, 9, 0, 0, 0]],
    [24680],
    "---",
  ],
  numbers: [["Best 1612 in 0:03"], [3, [0, 1, 8, 5, 3, 2, 6, 7, 4], 5, "03120", 0], [1612], "---"],
  picture: [["Best 1612 in 0:03"], [3, [0, 1, 8, 5, 3, 2, 6, 7, 4], 5, "03120", 0], [1612], "---"],
  link: [
    ["Easy", "Best 1360"],
    ["  BAKA          LLAAKF          BALBFA          BFFLKK", "", 19, 0, [170000, 10, 1, 7320]],
    [1360],
    "---",
  ],
};
const WITH_TABLES = {
  ...FIRST,
  modern: [
    ["Ultra", "Deal 11750"],
    ["00044550000044005500", 0, 124, 60, 0, [4, 24, 20, 8], [-1, 0, 0, 11, 0, 0, 0, 0, 0, 2]],
    [24680, 190, 158, 70],
    "---BIGBIGAAA",
  ],
  numbers: [
    ["3x3", "Deal 26995"],
    [3, [3, 7, 2, 4, 6, 1, 5, 8, 0], 3, "120", 0, "3"],
    [1612, 1514, 1494],
    "---BIGBIG",
  ],
  link: [
    ["Undo", "Deal 22599"],
    [
      "K  DCA           EEKKA          DDEKCC           AAECD",
      "",
      20,
      0,
      [180000, 20, 1, 5820],
      [172237121, 172036627],
    ],
    [1360, 10],
    "---BIG",
  ],
};
/** The saves of 2.0.0 are those of the release before it, with each game played on for a moment. */
const EXPECTED = { ddbada4: FIRST, c0c5684: WITH_TABLES, "2.0.0": WITH_TABLES };

/** A game may add to the end of its state, and of any list in that. */
const cutLike = (now, old) =>
  Array.isArray(old) ? old.map((item, index) => cutLike(now[index], item)) : now;

describe.each(RELEASES)("the saves of %s", (release) => {
  describe.each(["esp32-ssd1306", "pixljs"])("on %s", (board) => {
    it.each(Object.keys(FIRST).flatMap((game) => Object.keys(SOURCES).map((source) => [game, source])))(
      "resume %s whole from a %s, and save it again",
      async (start, source) => {
        const [texts, state, scores, initials] = EXPECTED[release][start];
        const handheld = await play(board, { start, files: SOURCES[source](release) });
        expect(["Paused", ...texts].filter((text) => !handheld.shows(text))).toEqual([]);
        const [playedMs] = handheld.saved(`${start}.unfinished`);
        handheld.do("tap ok, wait 620, tap menu, reboot");
        const [laterMs, later] = handheld.saved(`${start}.unfinished`);
        expect(laterMs).toBeGreaterThan(playedMs);
        expect(cutLike(later, state)).toEqual(state);
        expect(handheld.saved(`${start}.table0`)).toMatchObject({ scores, initials });
      },
    );
  });

  it("keep the settings and the calibration", async () => {
    const handheld = await play("pico-ssd1306", { files: storageOf(release) });
    expect(handheld.tap("up up").shows("Off")).toBe(true);
    expect(handheld.do("choose Modern, choose New game").shows("133 ms")).toBe(true);
    const cyd = await play("cyd", { files: storageOf(release) });
    expect(cyd.saved("calibration")).toEqual([5958, 0, -1158796, 0, 4369, -1015808]);
    expect(cyd.choose("Classic").shows("Paused")).toBe(true);
  });
});

it.each(RELEASES.slice(1))("the saves of %s keep an own game's, under its id", async (release) => {
  const handheld = await play("pixljs", { files: storageOf(release) });
  expect(handheld.saved("counter.unfinished")).toEqual([320, [3], [], 1, 89053, 1584115204]);
  expect(handheld.saved("counter.table0")).toMatchObject({ scores: [2], initials: "BIG" });
});

it("an ending of release 1 that was cut after its table is not played again", async () => {
  const files = storageOf("c0c5684");
  const log = files.get(RELEASED_LOG_FILE);
  const [CLASSIC_TABLE, end] = [0x404, (log.findLastIndex((byte) => byte !== 0xff) + 4) & ~3];
  encodeRecord({ key: CLASSIC_TABLE, payload: Buffer.from('[[["BIG",1400],["---",1300]],[]]') }).copy(
    log,
    end,
  );
  const handheld = await play("pixljs", { start: "classic", files });
  expect([handheld.shows("Paused"), handheld.saved("classic.table0").scores]).toEqual([false, [1400, 1300]]);
});
