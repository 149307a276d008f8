import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { readBackup, writeBackup } from "../../cli/backup-file.ts";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { encodeBackup } from "../../toolchain/formats/saves/backup.ts";
import { encodeSaves, readSaves } from "../../toolchain/formats/saves/stored.ts";
import { openStorageFile } from "../../cli/storage-file.ts";
import backup from "../../cli/verbs/backup.ts";
import restore from "../../cli/verbs/restore.ts";
import * as paths from "../../toolchain/paths.ts";
import { RELEASED_BACKUP, RELEASED_SAVES, releasedLog, save } from "../flasher/fake-build.js";
import { savesOf } from "../support/saves.js";

const VERSION_1 = readFileSync(new URL("../fixtures/backup-v1.json", import.meta.url), "utf8");
const SAVES = [save("classic", 8), save("snake", 12)];
const TEXT = encodeBackup(SAVES);
const logOf = (saves, chip = "PIXLJS") => Object.fromEntries(encodeSaves(saves, CHIPS[chip]));

const folder = mkdtempSync(join(tmpdir(), "arcade-"));
let files = 0;
const freshPath = () => join(folder, `file${files++}`);
afterAll(() => rmSync(folder, { recursive: true }));
beforeEach(() => void vi.spyOn(console, "log").mockReturnValue());

function fileWith(content) {
  const path = freshPath();
  writeFileSync(path, content);
  return path;
}

function storageWith(stored, path = freshPath()) {
  const file = openStorageFile(path);
  file.write(new Map(Object.entries(stored)));
  file.close();
  return path;
}

function storedIn(path) {
  const file = openStorageFile(path);
  file.close();
  return Object.fromEntries(file.files);
}

describe("a backup file", () => {
  test("of version 1 is carried over", async () => {
    const storage = freshPath();
    await restore(fileWith(RELEASED_BACKUP), { storage });
    expect(storedIn(storage)).toEqual(logOf(RELEASED_SAVES, "ESP32"));
  });

  test("gives back any saves that were written to it", () => {
    const anySave = fc.record(
      { game: fc.string(), part: fc.nat(249), payload: fc.uint8Array().map(Buffer.from) },
      { noNullPrototype: true },
    );
    const path = freshPath();
    const survives = fc.property(fc.uniqueArray(anySave, { selector: ({ part }) => part }), (saves) => {
      writeBackup(path, saves);
      expect(readBackup(path)).toEqual(saves);
    });
    fc.assert(survives, { seed: 1, numRuns: 30 });
  });

  test("survives a byte-order mark, CRLF and blank lines", () => {
    expect(readBackup(fileWith(`\ufeff\r\n${TEXT.replaceAll("\n", "\r\n")}\r\n`))).toEqual(SAVES);
  });

  test.for([
    [1, VERSION_1],
    [2, TEXT],
  ])("of version %i with any one character changed is refused", ([, text]) => {
    const path = fileWith(text);
    readBackup(path);
    for (let at = 0; at < text.length; at++) {
      writeFileSync(
        path,
        text.slice(0, at) + String.fromCharCode(text.charCodeAt(at) ^ 1) + text.slice(at + 1),
      );
      expect(() => readBackup(path)).toThrow(path);
    }
  });

  test.for([
    ["empty", "", /is not a backup/],
    ["other JSON", "null", /is not a backup/],
    ["huge", TEXT.padEnd(2 ** 20 + 1), /is not a backup/],
    ["cut off", TEXT.slice(0, -20), /is damaged/],
    ["given a slot that only looks the same", VERSION_1.replace('"slot": 5', '"slot": 261'), /is damaged/],
    ["newer", TEXT.replace('"version": 2', '"version": 3'), /newer espruino-arcade/],
  ])("that is %s is refused before the saves are opened", async ([, text, cause]) => {
    const storage = freshPath();
    await expect(restore(fileWith(text), { storage })).rejects.toThrow(cause);
    expect(existsSync(storage)).toBe(false);
  });
});

describe("with the simulator", () => {
  const picture = { "arcade.picture": Buffer.from("mine") };

  test("backup reads the saves of both releases", async () => {
    for (const stored of [{ "arcade.saves": releasedLog() }, logOf(RELEASED_SAVES)]) {
      const path = freshPath();
      await backup(path, { storage: storageWith(stored) });
      expect(readBackup(path)).toEqual(RELEASED_SAVES);
    }
  });

  test("backup names the board, if it is known", async () => {
    const path = freshPath();
    await backup(path, { board: "pixljs", storage: storageWith(logOf(SAVES)) });
    expect(JSON.parse(readFileSync(path, "utf8")).board).toBe("pixljs");
    expect(readBackup(path)).toEqual(SAVES);
  });

  test("restore replaces the saves in a log of the same size, and keeps the picture", async () => {
    const storage = storageWith({ ...logOf([save("link")]), ...picture });
    await restore(fileWith(TEXT), { storage });
    expect(storedIn(storage)).toEqual({ ...logOf(SAVES), ...picture });
  });

  test("restore leaves each touch panel its own calibration", async () => {
    const storage = storageWith(logOf(savesOf({ calibration: [11] })));
    await restore(fileWith(encodeBackup([...savesOf({ calibration: [99] }), ...SAVES])), { storage });
    expect(readSaves(new Map(Object.entries(storedIn(storage))))).toEqual([
      ...savesOf({ calibration: [11] }),
      ...SAVES,
    ]);
  });

  test("restore says what takes the room on a smaller board, and drops it only with a yes", async () => {
    const path = fileWith(encodeBackup([...SAVES, save("link", 5000)]));
    const options = { storage: freshPath(), board: "pixljs" };
    await expect(restore(path, options)).rejects.toThrow(
      /holds 4096.*link \(5008\).*stay in .* Add --yes to leave out the saves of link\./,
    );
    expect(existsSync(options.storage)).toBe(false);
    await restore(path, { ...options, yes: true });
    expect(storedIn(options.storage)).toEqual(logOf(SAVES));
  });

  test("--simulator means the file that play keeps for that board", async () => {
    vi.spyOn(paths, "defaultStorageFile").mockImplementation((name) => join(folder, name));
    await restore(fileWith(TEXT), { simulator: true, board: "pixljs" });
    expect(storedIn(join(folder, "pixljs"))).toEqual(logOf(SAVES));
  });

  test("saves from a newer version are not backed up, and are replaced only with consent", async () => {
    const stored = { "arcade.saves": Buffer.from("ARC\x02 who knows") };
    const storage = storageWith(stored);
    await expect(backup(freshPath(), { storage })).rejects.toThrow(/newer version/);
    await expect(restore(fileWith(TEXT), { storage })).rejects.toThrow(/Add --yes to replace them/);
    expect(storedIn(storage)).toEqual(stored);
    await restore(fileWith(TEXT), { storage, yes: true });
    expect(storedIn(storage)).toEqual(logOf(SAVES, "ESP32"));
  });

  test("backup overwrites an earlier backup, and anything else only with consent", async () => {
    const storage = storageWith(logOf(SAVES.slice(1)));
    const [earlier, essay] = [fileWith(TEXT), fileWith("my essay")];
    await backup(earlier, { storage });
    await expect(backup(essay, { storage })).rejects.toThrow(/is no backup .* Add --yes to overwrite it/);
    expect(readFileSync(essay, "utf8")).toBe("my essay");
    await backup(essay, { storage, yes: true });
    expect([readBackup(earlier), readBackup(essay)]).toEqual([SAVES.slice(1), SAVES.slice(1)]);
  });

  test("backup does not wipe a backup from a place that has no saves", async () => {
    const [earlier, missing] = [fileWith(TEXT), freshPath()];
    const empty = storageWith(logOf([]));
    await expect(backup(earlier, { storage: missing })).rejects.toThrow(/There are no saves/);
    await expect(backup(earlier, { storage: empty })).rejects.toThrow(/has none/);
    expect([readFileSync(earlier, "utf8"), existsSync(missing)]).toEqual([TEXT, false]);
  });

  test("backup names a path that it cannot write", async () => {
    const storage = storageWith(logOf(SAVES));
    await expect(backup(folder, { storage })).rejects.toThrow(/is not a plain file/);
    await expect(backup(join(freshPath(), "saves.json"), { storage })).rejects.toThrow(
      /no such file or folder/,
    );
  });
});
