// The files that hold the saves, on any board and from any release.
import { Buffer } from "buffer";
import { halfStrideOf, type Chip } from "../../../firmware/boards/chip.ts";
import { FIRST_RECORD_AT } from "../../../src/shell/saves/format/parts.const.ts";
import type { StoredFiles } from "../storage-file.ts";
import { decodeHalf, encodeHalf, ERASED, generationOf, latestOf, type Save } from "./half.ts";
import { RELEASED_LOG_FILE, RELEASED_SPARE_FILE, upgradeLog } from "./released.ts";
import { checkRoom } from "./room.ts";

/** It holds both halves, on whole pages of flash. */
export const LOG_FILE = "arcade.log";
/** A watch has a file for each half. */
export const WATCH_HALF_FILES = [`${LOG_FILE}.0`, `${LOG_FILE}.1`];
export const RELEASED_FILES = [RELEASED_LOG_FILE, RELEASED_SPARE_FILE];
/** Every file that may hold saves. */
export const SAVE_FILES = [LOG_FILE, ...WATCH_HALF_FILES, ...RELEASED_FILES];

export const hasSaveFiles = (files: StoredFiles): boolean => SAVE_FILES.some((name) => files.has(name));

function halvesIn(files: StoredFiles): Buffer[] {
  const log = files.get(LOG_FILE);
  if (log) return [log.subarray(0, log.length / 2), log.subarray(log.length / 2)];
  return WATCH_HALF_FILES.flatMap((name) => files.get(name) ?? []);
}

/**
 * The saves as the firmware would find them. Undefined if they are damaged, foreign or newer. An upgrade that was cut
 * short leaves the files of two releases, and then both count.
 */
export function readSaves(files: StoredFiles): Save[] | undefined {
  const halves = halvesIn(files);
  const [newest] = halves.filter(generationOf).sort((one, other) => generationOf(other) - generationOf(one));
  const released = upgradeLog(files.get(RELEASED_LOG_FILE), files.get(RELEASED_SPARE_FILE));
  if (newest) return latestOf([...(released ?? []), ...decodeHalf(newest)]);
  // A first write that was cut short leaves a half with no header, and one that is missing or erased.
  const isUnused =
    halves.length < 2 ||
    (halves[1].every((byte) => byte === ERASED) &&
      halves[0].subarray(0, FIRST_RECORD_AT).every((byte) => byte === ERASED));
  return isUnused || released?.length ? released : undefined;
}

/** The files in which this chip keeps these saves. Throws if they do not fit. */
export function encodeSaves(saves: Save[], chip: Chip): StoredFiles {
  checkRoom(saves, chip);
  const data = Buffer.alloc(chip.isWatch ? chip.saveHalfBytes : 2 * halfStrideOf(chip), ERASED);
  encodeHalf(saves, 1).copy(data);
  return new Map([[chip.isWatch ? WATCH_HALF_FILES[0] : LOG_FILE, data]]);
}

/** Puts these saves in the place of whatever saves the files hold. */
export function replaceSaves(files: StoredFiles, saves: Save[], chip: Chip): void {
  const encoded = encodeSaves(saves, chip);
  for (const name of SAVE_FILES) files.delete(name);
  for (const [name, data] of encoded) files.set(name, data);
}

/** Whether the files are those that this chip's firmware reads, and no others. */
export function suitsChip(files: StoredFiles, chip: Chip): boolean {
  const names = SAVE_FILES.filter((name) => files.has(name));
  if (chip.isWatch) return names.length > 0 && names.every((name) => WATCH_HALF_FILES.includes(name));
  return names.length === 1 && files.get(LOG_FILE)?.length === 2 * halfStrideOf(chip);
}
