import { describe, expect, it } from "vitest";
import { encodeRecord, liveRecords } from "../../toolchain/formats/save-log.ts";
import { thinned } from "../support/depth.js";
import { build, Handheld, logOf, play } from "../support/handheld.js";
import { showsText } from "../support/read-screen.js";
import { SLOTS, tetrisSaves } from "../support/tetris.js";

const BOARD = "pico-ssd1306";
const LOG = "arcade.saves";
const UNFINISHED = SLOTS.classic + 2;
const SAVES = {
  ...tetrisSaves("classic", { well: ["##..##..##"], piece: 0, score: 300 }),
  [SLOTS.classic + 1]: [[900]],
};
const built = await build(BOARD, { start: "classic" });
const logIn = (handheld) => handheld.board.storage.files.get(LOG);
const withLog = (log) => new Handheld(built, { files: new Map([[LOG, log]]) });
const record = (slot, version, text) => encodeRecord({ slot, version, payload: Buffer.from(text) });

function appended(log, ...records) {
  const copy = Buffer.from(log);
  Buffer.concat(records).copy(copy, (log.findLastIndex((byte) => byte !== 0xff) + 4) & ~3);
  return copy;
}

const roomyLog = logOf(SAVES, built.profile);
const usedBytes = roomyLog.findLastIndex((byte) => byte !== 0xff) + 1;
/** Stale records up to the brim, so that the next save rolls over. */
const fullLog = appended(
  roomyLog,
  ...Array(Math.floor((roomyLog.length - usedBytes) / 12)).fill(record(1, 1, "0")),
);

/** Gets past a notice, if there is one. */
const toPauseMenu = (handheld) => (handheld.shows("Paused") ? handheld : handheld.tap("ok"));

describe.each([
  ["a save", roomyLog],
  ["a save that rolls the log over", fullLog],
])("a power cut at each byte of %s", (_, log) => {
  it("leaves the old game or the new one, and saving still works", () => {
    const moveAndPause = (handheld) => handheld.tap("ok left menu");
    const whole = moveAndPause(withLog(log));
    const outcomes = new Set();
    for (const bytes of thinned([...Array(whole.board.storage.bytesWritten).keys()], 5)) {
      const handheld = withLog(log);
      handheld.board.storage.bytesUntilPowerCut = bytes;
      try {
        moveAndPause(handheld);
      } catch {
        // With the power off, what the firmware goes on to do is of no account.
      }
      expect(handheld.board.storage.powerFailed).toBe(true);
      toPauseMenu(handheld.boot());
      expect([SAVES[UNFINISHED], whole.saved(UNFINISHED)]).toContainEqual(handheld.saved(UNFINISHED));
      expect(handheld.shows("Best 900")).toBe(true);
      outcomes.add(JSON.stringify(handheld.saved(UNFINISHED)));

      const position = handheld.saved(UNFINISHED)[1][2];
      expect(handheld.tap("ok right menu").boot().shows("Paused")).toBe(true);
      expect(handheld.saved(UNFINISHED)[1][2]).toBe(position + 1);
    }
    expect(outcomes).toContain(JSON.stringify(SAVES[UNFINISHED]));
  });
});

describe("saves", () => {
  it("say not to switch off while the log rolls over, and only then", () => {
    for (const [log, warned] of [
      [fullLog, true],
      [roomyLog, false],
    ]) {
      const handheld = withLog(log);
      const seen = new Set();
      handheld.board.storage.onChange = () => seen.add(showsText(handheld.picture(), "Do not switch off"));
      handheld.tap("ok left menu");
      expect(seen.has(true)).toBe(warned);
      expect([...handheld.board.storage.files.keys()]).not.toContain("arcade.spare");
    }
  });

  it("from a board with a longer log go on being made on Pixl.js", async () => {
    const { board } = await play("esp32-ssd1306", { saves: SAVES });
    const files = new Map([["arcade.saves", board.storage.files.get("arcade.saves")]]);
    const handheld = await play("pixljs", { start: "silver", files });
    expect(handheld.saved(UNFINISHED)).toEqual(SAVES[UNFINISHED]);
    for (let save = 0; save < 200; save++) handheld.tap("ok up menu");
    expect([handheld.shows("Paused"), handheld.shows("Storage full")]).toEqual([true, false]);
  });

  it("write nothing when nothing has changed", async () => {
    const handheld = await play(BOARD, { saves: SAVES });
    handheld.tap("ok up ok down down ok up ok down ok menu").do("wait 200000, reboot");
    expect(handheld.board.storage.bytesWritten).toBe(0);
  });

  it("are made after ten seconds without input in a puzzle, once", async () => {
    const handheld = (await play(BOARD, { start: "numbers" })).tap("left right up down");
    const writtenAfter = (ms) => handheld.advance(ms).board.storage.bytesWritten;
    expect(writtenAfter(9900)).toBe(0);
    expect(writtenAfter(200)).toBe(writtenAfter(60_000));
    expect(handheld.boot().shows("Paused")).toBe(true);
  });

  it("survive damage to any byte: the player is told, and play goes on", () => {
    for (const at of [...thinned([...Array(usedBytes).keys()], 3), 1001, roomyLog.length - 1]) {
      const damaged = Buffer.from(roomyLog);
      damaged[at] ^= 0x10;
      const handheld = withLog(damaged);
      expect(handheld.shows(at < 4 ? "cannot" : "damaged"), `byte ${at}`).toBe(true);
      handheld.tap("ok ok left menu");
      if (at < 4) expect(logIn(handheld)).toEqual(damaged);
      else expect(handheld.boot().shows("Paused")).toBe(true);
    }
  });

  it("of a newer log are left as they are, and the menus say that saving is off", () => {
    const newer = Buffer.from(roomyLog).fill(2, 3, 4);
    const handheld = withLog(newer).tap("ok left menu");
    expect(handheld.shows("Saving is off")).toBe(true);
    expect(logIn(handheld)).toEqual(newer);
  });

  it("of a newer game, or an unknown one, outlast a roll-over", () => {
    const strangers = [record(UNFINISHED, 2, "{newer}"), record(200, 1, "[1,2,3]")];
    const handheld = withLog(appended(roomyLog, ...strangers));
    for (let save = 0; save < 70; save++) handheld.tap("ok up menu");
    expect(liveRecords(logIn(handheld)).map(encodeRecord)).toEqual(expect.arrayContaining(strangers));
  });

  it.each(["classic", "silver", "modern"])(
    "that make no sense to %s are reported once, and a new game starts",
    async (start) => {
      for (const nonsense of [[0, 5], [0, []], "text"]) {
        const handheld = await play(BOARD, { start, saves: { [SLOTS[start] + 2]: nonsense } });
        expect(handheld.shows("A damaged save")).toBe(true);
        expect(handheld.tap("ok").shows("Next")).toBe(true);
        expect(handheld.do("reboot").shows("Next")).toBe(true);
      }
    },
  );

  it("are made or refused, and never lost, however closely the spare fits", () => {
    const outcomes = new Set();
    for (let room = 100; room <= 260; room += 8) {
      const handheld = withLog(fullLog);
      const { storage } = handheld.board;
      storage.write("notes.txt", "x", 0, storage.capacity - storage.used - room);
      outcomes.add(handheld.tap("ok left menu").shows("Storage full"));
      expect(handheld.boot().shows("Best 900"), `with ${room} bytes`).toBe(true);
    }
    expect(outcomes).toEqual(new Set([true, false]));
  });

  it("survive in the spare when the new log cannot be made, however often the player saves after that", () => {
    const handheld = withLog(fullLog);
    const { storage } = handheld.board;
    const { capacity } = storage;
    storage.onChange = () => (storage.capacity = storage.files.has(LOG) ? capacity : storage.used + 200);
    expect(handheld.tap("ok left menu ok left menu").shows("Storage full")).toBe(true);
    Object.assign(storage, { capacity, onChange: undefined });
    expect(handheld.boot().shows("Best 900")).toBe(true);
  });

  it("say when Storage is full, keep the last good state, and let play go on", () => {
    const handheld = withLog(fullLog);
    const { storage } = handheld.board;
    storage.write("notes.txt", "x", 0, storage.capacity - storage.used - 64);
    expect(handheld.tap("ok left menu").shows("Storage full")).toBe(true);
    expect(handheld.saved(UNFINISHED)).toEqual(SAVES[UNFINISHED]);
    storage.erase("notes.txt");
    expect(handheld.tap("ok left menu").shows("Storage full")).toBe(false);
    expect(handheld.saved(UNFINISHED)[1][2]).toBe(SAVES[UNFINISHED][1][2] - 2);
  });
});
