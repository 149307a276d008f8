import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { readBackup, writeBackup } from "../../cli/backup-file.ts";
import { encodeLog, encodeRecord } from "../../toolchain/formats/save-log.ts";
import { openStorageFile } from "../../cli/storage-file.ts";
import backup from "../../cli/verbs/backup.ts";
import restore from "../../cli/verbs/restore.ts";
import * as paths from "../../toolchain/paths.ts";
import { encodeSpare } from "../support/spare.js";

const FIXTURE = fileURLToPath(new URL("../fixtures/backup-v1.json", import.meta.url));
const TEXT = readFileSync(FIXTURE, "utf8");
const RECORDS = [
  { slot: 0, version: 1, payload: Buffer.from("[1,0,20]") },
  { slot: 5, version: 2, payload: Buffer.from('[1200,"x"]  ') },
];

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
  test("of version 1 is still read", () => {
    expect(readBackup(FIXTURE)).toEqual(RECORDS);
  });

  test("gives back any records that were written to it", () => {
    const byte = fc.nat(255);
    const record = fc.record({ slot: byte, version: byte, payload: fc.uint8Array().map(Buffer.from) });
    const path = freshPath();
    const survives = fc.property(fc.array(record), (records) => {
      writeBackup(path, records);
      expect(readBackup(path).map(encodeRecord)).toEqual(records.map(encodeRecord));
    });
    fc.assert(survives, { seed: 1, numRuns: 30 });
  });

  test("survives a byte-order mark, CRLF and blank lines", () => {
    expect(readBackup(fileWith(`\ufeff\r\n${TEXT.replaceAll("\n", "\r\n")}\r\n`))).toEqual(RECORDS);
  });

  test("with any one character changed is refused", () => {
    const path = freshPath();
    for (let at = 0; at < TEXT.length; at++) {
      writeFileSync(
        path,
        TEXT.slice(0, at) + String.fromCharCode(TEXT.charCodeAt(at) ^ 1) + TEXT.slice(at + 1),
      );
      expect(() => readBackup(path)).toThrow(path);
    }
  });

  test.for([
    ["empty", "", /is not a backup/],
    ["other JSON", "null", /is not a backup/],
    ["huge", TEXT.padEnd(2 ** 20 + 1), /is not a backup/],
    ["cut off", TEXT.slice(0, -20), /is damaged/],
    ["given a slot that only looks the same", TEXT.replace('"slot": 5', '"slot": 261'), /is damaged/],
    ["newer", TEXT.replace('"version": 1', '"version": 2'), /newer espruino-arcade/],
  ])("that is %s is refused before the saves are opened", async ([, text, cause]) => {
    const storage = freshPath();
    await expect(restore(fileWith(text), { storage })).rejects.toThrow(cause);
    expect(existsSync(storage)).toBe(false);
  });
});

describe("with the simulator", () => {
  const picture = { "arcade.picture": Buffer.from("mine") };

  test("backup takes the last good record of each slot, and a whole spare over the log", async () => {
    const log = encodeLog([{ ...RECORDS[0], payload: Buffer.from("[0] ") }, ...RECORDS], 3072);
    const torn = encodeSpare([]).fill(0xff, 6);
    for (const stored of [
      { "arcade.saves": log, "arcade.spare": torn },
      { "arcade.saves": encodeLog([], 3072), "arcade.spare": encodeSpare(RECORDS) },
    ]) {
      const path = freshPath();
      await backup(path, { storage: storageWith(stored) });
      expect(readFileSync(path, "utf8")).toBe(TEXT);
    }
  });

  test("restore replaces the saves, drops the spare and keeps the rest", async () => {
    const storage = storageWith({
      "arcade.saves": encodeLog([], 3072),
      "arcade.spare": encodeSpare([]),
      ...picture,
    });
    await restore(FIXTURE, { storage });
    expect(storedIn(storage)).toEqual({ "arcade.saves": encodeLog(RECORDS, 3072), ...picture });
  });

  test("restore leaves each touch panel its own calibration", async () => {
    const calibration = (text) => ({ slot: 2, version: 1, payload: Buffer.from(text) });
    const storage = storageWith({ "arcade.saves": encodeLog([calibration("[11]")], 3072) });
    const path = freshPath();
    writeBackup(path, [calibration("[99]"), ...RECORDS]);
    await restore(path, { storage });
    expect(storedIn(storage)["arcade.saves"]).toEqual(encodeLog([...RECORDS, calibration("[11]")], 3072));
  });

  test("--simulator means the file that play keeps for that board", async () => {
    vi.spyOn(paths, "defaultStorageFile").mockImplementation((name) => join(folder, name));
    await restore(FIXTURE, { simulator: true, board: "pixljs" });
    expect(storedIn(join(folder, "pixljs"))).toEqual({ "arcade.saves": encodeLog(RECORDS, 3072) });
  });

  test("saves from a newer version are not backed up, and are replaced only with consent", async () => {
    const stored = { "arcade.saves": Buffer.from("ARC\x02 who knows") };
    const storage = storageWith(stored);
    await expect(backup(freshPath(), { storage })).rejects.toThrow(/newer version/);
    await expect(restore(FIXTURE, { storage })).rejects.toThrow(/Add --yes to replace them/);
    expect(storedIn(storage)).toEqual(stored);
    await restore(FIXTURE, { storage, yes: true });
    expect(storedIn(storage)).toEqual({ "arcade.saves": encodeLog(RECORDS, 8160) });
  });

  test("backup overwrites an earlier backup, and anything else only with consent", async () => {
    const storage = storageWith({ "arcade.saves": encodeLog(RECORDS.slice(1), 3072) });
    const [earlier, essay] = [fileWith(TEXT), fileWith("my essay")];
    await backup(earlier, { storage });
    await expect(backup(essay, { storage })).rejects.toThrow(/is no backup .* Add --yes to overwrite it/);
    expect(readFileSync(essay, "utf8")).toBe("my essay");
    await backup(essay, { storage, yes: true });
    expect([readBackup(earlier), readBackup(essay)]).toEqual([RECORDS.slice(1), RECORDS.slice(1)]);
  });

  test("backup does not wipe a backup from a place that has no saves", async () => {
    const [earlier, missing] = [fileWith(TEXT), freshPath()];
    const empty = storageWith({ "arcade.saves": encodeLog([], 3072) });
    await expect(backup(earlier, { storage: missing })).rejects.toThrow(/There are no saves/);
    await expect(backup(earlier, { storage: empty })).rejects.toThrow(/has none/);
    expect([readFileSync(earlier, "utf8"), existsSync(missing)]).toEqual([TEXT, false]);
  });

  test("backup names a path that it cannot write", async () => {
    const storage = storageWith({ "arcade.saves": encodeLog(RECORDS, 3072) });
    await expect(backup(folder, { storage })).rejects.toThrow(/is not a plain file/);
    await expect(backup(join(freshPath(), "saves.json"), { storage })).rejects.toThrow(
      /no such file or folder/,
    );
  });
});
