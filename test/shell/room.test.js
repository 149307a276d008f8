// Saves that fill their half of the flash, or cannot be written at all.
import { describe, expect, it } from "vitest";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { headersIn } from "../../toolchain/formats/cartridge.ts";
import { bytesOfSaves } from "../../toolchain/formats/saves/room.ts";
import { LOG_FILE } from "../../toolchain/formats/saves/stored.ts";
import { brimmingFiles, keenSaves } from "../support/crowded-saves.js";
import { sweep } from "../support/depth.js";
import { build, Handheld, TESTED_BOARDS } from "../support/handheld.js";
import { savesOf, unfinishedGame } from "../support/saves.js";
import { nearlyOver, tetrisSaves } from "../support/tetris.js";

const NO_ROOM = "Not saved: clear a table";
const NO_PAGES = "Not saved: flash again";

const pause = (handheld) =>
  handheld.do(handheld.board.buttons.includes("menu") ? "tap menu" : "touch 300 12");

it.each([...TESTED_BOARDS.map((board) => [board, undefined]), ["pixljs", "slide"], ["pixljs", "link"]])(
  "with every table full and every game unfinished, saving goes on on %s (games: %s)",
  async (board, games) => {
    const built = await build(board, { games });
    const saves = keenSaves(built);
    const handheld = new Handheld(built, { files: brimmingFiles(saves, built) });
    const headers = headersIn(built.files);
    // Twice round, to open what the games themselves have saved. Much more play would fill a well.
    for (const { id, title } of [...headers, ...headers]) {
      handheld.boot().choose(title).choose("Resume");
      for (let pauses = 0; pauses < sweep(2, 6); pauses++) {
        const [playedMs] = handheld.saved(`${id}.unfinished`);
        pause(handheld.advance(700));
        expect(handheld.saved(`${id}.unfinished`)[0], id).toBeGreaterThan(playedMs);
        handheld.choose("Resume");
      }
    }
    for (const name of Object.keys(saves).filter((each) => each.includes(".table")))
      expect(handheld.saved(name), name).toMatchObject(saves[name]);
  },
);

/** A game that is not installed takes all the room that these saves leave. */
async function withNoRoom(board, start, saves) {
  const built = await build(board, { start });
  const withHog = (length) => ({ ...saves, "hog.settings": "x".repeat(length) });
  const free = CHIPS[built.profile.chip].saveHalfBytes - bytesOfSaves(savesOf(withHog(2), built));
  return new Handheld(built, { saves: withHog(2 + free) });
}

const FULL_TABLE = { scores: [500, 400, 300, 200, 100] };

describe.each(["pixljs", "pico-ili9341", "banglejs2"])("with no room on %s", (board) => {
  it("a pause says so, keeps the last save, and is saved once a table is cleared", async () => {
    const saves = {
      ...tetrisSaves("modern", { piece: "T" }),
      "modern.table0": FULL_TABLE,
      "modern.table2": FULL_TABLE,
    };
    const handheld = (await withNoRoom(board, "modern", saves)).do("tap menu, wait 1700, tap menu");
    expect(handheld.shows(NO_ROOM)).toBe(true);
    expect(handheld.saved("modern.unfinished")).toEqual(saves["modern.unfinished"]);

    handheld.do("choose Clear a table, choose Ultra, choose Back");
    expect(handheld.saved("modern.table2")).toMatchObject(FULL_TABLE);
    handheld.do("choose Clear a table, choose Ultra").choose("Yes, clear it");
    expect([handheld.shows("Paused"), handheld.shows("Not saved")]).toEqual([true, false]);
    expect(handheld.rows()).not.toContain("Clear a table");
    expect(handheld.boot().saved("modern.unfinished")[0]).toBeGreaterThan(1000);
    expect([handheld.saved("modern.table0"), handheld.saved("modern.table2")]).toMatchObject([
      FULL_TABLE,
      undefined,
    ]);
  });

  it("a puzzle that cannot be saved while the player thinks pauses, and only once", async () => {
    const saves = {
      "numbers.unfinished": unfinishedGame([3, [7, 5, 6, 1, 8, 4, 2, 0, 3], 1, "", 0], [0, 0]),
    };
    const handheld = (await withNoRoom(board, "numbers", saves)).do("tap menu, wait 10100");
    expect(handheld.shows(NO_ROOM)).toBe(true);
    // The watch has locked by now.
    if (board === "banglejs2") handheld.tap("menu");
    expect(handheld.do("tap menu, wait 10100").shows("Paused")).toBe(false);
  });
});

/** Its log is full, and a compaction of Storage has moved it off its pages. */
async function withMovedLog(board, saves) {
  const built = await build(board, { start: "classic" });
  const handheld = new Handheld(built, { files: brimmingFiles(saves, built) });
  handheld.board.flash.logAddress -= 64;
  return handheld;
}

describe.each(["pixljs", "pico-ssd1306", "esp32-ili9341"])(
  "with a log that has been moved on %s",
  (board) => {
    it("nothing is erased, and the player is told to flash again", async () => {
      const handheld = (await withMovedLog(board, tetrisSaves("classic", { piece: 0 }))).tap("ok left menu");
      const { storage } = handheld.board;
      expect(handheld.shows(NO_PAGES)).toBe(true);
      expect(handheld.rows()).not.toContain("Clear a table");
      expect([storage.pagesErased, storage.files.get(LOG_FILE)]).toEqual([
        0,
        handheld.flashedFiles.get(LOG_FILE),
      ]);
    });

    it("an ending never claims a best that was not saved, and can be played again later", async () => {
      const handheld = (await withMovedLog(board, tetrisSaves("classic", nearlyOver(300)))).tap("ok");
      for (let step = 0; step < 10; step++) expect(handheld.advance(600).shows("New best")).toBe(false);
      expect(handheld.shows(NO_PAGES)).toBe(true);
      handheld.board.flash.logAddress += 64;
      expect(handheld.do("reboot, tap ok, wait 6000").shows("New best!")).toBe(true);
    });

    it("the game after one that is given up says that it is not saved", async () => {
      const handheld = await withMovedLog(board, tetrisSaves("classic", { piece: 0, score: 300 }));
      expect(handheld.choose("New game").choose("Yes").do("wait 100, tap menu").shows(NO_PAGES)).toBe(true);
    });
  },
);

it("a watch whose Storage is full says so, keeps its saves, and saves again once there is room", async () => {
  const saves = tetrisSaves("classic", { piece: 0 });
  const built = await build("banglejs2", { start: "classic" });
  const watch = new Handheld(built, { files: brimmingFiles(saves, built) });
  const { storage } = watch.board;
  const { capacity } = storage;
  storage.capacity = storage.used - 100;
  expect(watch.do("tap menu, wait 1700, tap menu").shows("Not saved")).toBe(true);
  expect(watch.boot().saved("classic.unfinished")).toEqual(saves["classic.unfinished"]);
  storage.capacity = capacity;
  expect(watch.do("tap menu, wait 1700, tap menu").shows("Not saved")).toBe(false);
  expect(watch.saved("classic.unfinished")[0]).toBeGreaterThan(1000);
});
