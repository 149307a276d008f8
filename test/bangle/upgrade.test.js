// The App Loader updates a watch with no flasher, so the watch carries the saves of release 1 over by itself.
import { describe, expect, test } from "vitest";
import { encodeRecord } from "../../toolchain/formats/saves/record.ts";
import { RELEASED_LOG_FILE, RELEASED_SPARE_FILE } from "../../toolchain/formats/saves/released.ts";
import { readSaves, RELEASED_FILES, SAVE_FILES } from "../../toolchain/formats/saves/stored.ts";
import { thinned } from "../support/depth.js";
import { play } from "../support/handheld.js";
import { storageOf } from "../support/releases.js";

const textOf = (files) =>
  readSaves(files)
    .map(({ game, part, payload }) => `${game} ${part} ${payload.toString("latin1").trimEnd()}`)
    .sort();

/** It has the new program and these files, and has not booted since. */
async function updatedWatch(old) {
  const watch = await play("banglejs2");
  const { files } = watch.board.storage;
  for (const name of SAVE_FILES) files.delete(name);
  for (const [name, data] of old) files.set(name, Buffer.from(data));
  return watch;
}

function expectUpgraded(watch, old) {
  const { files } = watch.board.storage;
  expect(RELEASED_FILES.filter((name) => files.has(name))).toEqual([]);
  expect(textOf(files)).toEqual(textOf(old));
}

/** Release 1 was cut off as it rolled its log over: the spare is whole, and the log is nearly empty. */
function inMidRollOver(release) {
  const log = storageOf(release).get(RELEASED_LOG_FILE);
  const payload = log.subarray(0, (log.findLastIndex((byte) => byte !== 0xff) + 4) & ~3);
  return new Map([
    [RELEASED_LOG_FILE, Buffer.from(log).fill(0xff, 4)],
    [RELEASED_SPARE_FILE, encodeRecord({ key: 0, payload })],
  ]);
}

describe.each([
  ["the first release's log", storageOf("ddbada4")],
  ["a log with tables and an own game", storageOf("c0c5684")],
  ["a spare", inMidRollOver("c0c5684")],
])("%s", (_, old) => {
  test("becomes the saves that the flasher would make of it, once", async () => {
    const watch = (await updatedWatch(old)).boot();
    expectUpgraded(watch, old);
    const { bytesWritten } = watch.board.storage;
    expect(watch.boot().choose("Classic").shows("Best 1300")).toBe(true);
    expect(watch.board.storage.bytesWritten).toBe(bytesWritten);
  });

  test("loses nothing to a power cut at any byte of the upgrade", async () => {
    const { bytesWritten } = (await updatedWatch(old)).boot().board.storage;
    const cuts = [...Array(bytesWritten).keys()];
    for (const bytes of new Set([...cuts.slice(0, 4), ...thinned(cuts, 47), ...cuts.slice(-3)])) {
      const watch = await updatedWatch(old);
      const { storage } = watch.board;
      // A boot restores the power, so the cut is set at its first read.
      storage.read = (...where) => {
        delete storage.read;
        storage.bytesUntilPowerCut = bytes;
        return storage.read(...where);
      };
      expect(watch.boot().board.storage.powerFailed).toBe(true);
      expectUpgraded(watch.boot(), old);
    }
  });
});
