// Saves are records that are appended to one half of the flash. When that is full, the live ones are copied to the
// other half, which takes over only once its header has been written. So a power cut at any moment leaves one whole
// copy, and loses at most the record that was being written.
import { eraseHalf, HALF_BYTES, readHalf, writeHalf } from "#save-flash";
import { demand } from "../../platform/checks";
import { WATCH } from "../../platform/device.const";
import {
  DAMAGE_SEEN,
  FIRST_RECORD_AT,
  GENERATION,
  GENERATION_DIGITS,
  HEADER_AT,
  SETTINGS,
  UNFINISHED,
} from "./format/parts.const";
import { CHECKSUM_BYTES, EMPTY_RECORD_BYTES, isWhole, PAYLOAD_AT, recordAt, seal, keyOf } from "./record";

const ERASED = 0xff;
const WORD_BYTES = 4;
const COPIED_BYTES = 192;

export const NO_ROOM = "Not saved: clear a table";
const NO_PAGES = "Not saved: flash again";

/** Why the last save failed, or "" if it did not. */
export let saveProblem = "";

/** The half that is in use, and how many there have been. The generation is 0 if neither half can be read. */
let half = 0;
let generation: number;
/** Where the live record of each key starts. A key has its part in its low byte, and its game's number in the high one. */
const offsets: number[] = [];
let logEnd = FIRST_RECORD_AT;

/** A table's record also ends its game's unfinished round, which makes an ending a single step. Any other key gives itself. */
export function alsoReplaced(key: number, record: string): number {
  return (key & 255) !== SETTINGS && (key & 255) < UNFINISHED && record.length > EMPTY_RECORD_BYTES
    ? (key & ~255) | UNFINISHED
    : key;
}

function note(key: number, record: string, offset: number): void {
  // eslint-disable-next-line @typescript-eslint/no-dynamic-delete -- On Espruino, only this frees the entry's RAM.
  delete offsets[alsoReplaced(key, record)];
  if (record.length > EMPTY_RECORD_BYTES) offsets[key] = offset;
}

function generationOf(candidate: number): number {
  const header = recordAt(readHalf(candidate), HEADER_AT);
  return isWhole(header) ? parseInt(header.substr(PAYLOAD_AT, GENERATION_DIGITS), 10) : 0;
}

/** Copies the other live records and this one to the other half. Until its last step, the half in use is untouched. */
function rollOver(key: number, record: string): void {
  const log = readHalf(half);
  const other = 1 - half;
  const replaced = alsoReplaced(key, record);
  /** How far each run moves, by its first key. A second list of all the offsets would take far more RAM. */
  const shifts: number[] = [];
  let shift = 0;
  let end = FIRST_RECORD_AT;
  // Most records still lie side by side from the last roll-over, and such a run is copied as one.
  let runStart = 0;
  let runEnd = 0;
  function copyRun(): void {
    demand(end + runEnd - runStart + record.length <= HALF_BYTES);
    while (runStart < runEnd) {
      const length = Math.min(COPIED_BYTES, runEnd - runStart);
      // An ESP32 cannot read its flash while it writes, so this goes through RAM. Where that runs out, it is cut short.
      const copy = E.toString(log.substr(runStart, length), "");
      demand(copy.length === length);
      writeHalf(other, copy, end);
      end += length;
      runStart += length;
    }
  }
  saveProblem = NO_PAGES;
  demand(eraseHalf(other));
  saveProblem = NO_ROOM;
  for (const each in offsets) {
    const at = offsets[each];
    if (+each === key || +each === replaced) continue;
    if (at !== runEnd) {
      copyRun();
      shifts[each] = end - (runStart = at);
    }
    runEnd = at + recordAt(log, at).length;
  }
  copyRun();
  writeHalf(other, record, end);
  writeHalf(other, seal(GENERATION, (generation + 1 + "       ").substr(0, GENERATION_DIGITS)), HEADER_AT);
  generation++;
  half = other;
  for (const each in offsets) offsets[each] += each in shifts ? (shift = shifts[each]) : shift;
  logEnd = end + record.length;
}

/** It is padded with spaces, and empty if nothing is saved under this key. */
export function readPayload(key: number): string {
  return offsets[key] ? recordAt(readHalf(half), offsets[key]).slice(PAYLOAD_AT, -CHECKSUM_BYTES) : "";
}

/** An empty payload clears the key. Returns whether it is saved. If not, `saveProblem` says why, and play goes on. @hot */
export function savePayload(key: number, payload: string): boolean {
  // The record takes the payload's place, so that the payload's RAM is free.
  payload = seal(key, payload);
  const at = offsets[key];
  // Nothing is written if nothing has changed.
  if (
    at
      ? readHalf(half).substr(at, payload.length) === payload
      : payload.length === EMPTY_RECORD_BYTES && key !== DAMAGE_SEEN
  )
    return true;
  try {
    saveProblem = NO_PAGES;
    demand(generation);
    if ((logEnd += payload.length) > HALF_BYTES) rollOver(key, payload);
    else writeHalf(half, payload, logEnd - payload.length);
    note(key, payload, logEnd - payload.length);
    saveProblem = "";
  } catch {
    // Some of the record may have been written, or none. Either way the next save starts a clean half.
    logEnd = HALF_BYTES;
  }
  return !saveProblem;
}

/** Where the live record of a key lies, which is later for a newer one. It is undefined if there is none. */
export const placeOfKey = (key: number): number | undefined => offsets[key];

export const listKeys = (): number[] => Object.keys(offsets).map(Number);

/** Finds the records and the erased end of the log. Returns whether all is well that the player has not been told of. */
export function openLog(): boolean {
  let isSound = true;
  half = +(generationOf(1) > generationOf(0));
  generation = generationOf(half);
  const log = readHalf(half);
  // A watch makes its files itself, at the first save.
  if (WATCH && !generation && !(log && readHalf(1))) {
    generation = 1;
    logEnd = HALF_BYTES;
  }
  while (generation && logEnd < HALF_BYTES) {
    // The rest of the log is all erased if each of its bytes equals the next. Comparing it with itself in
    // this way takes no RAM, because both strings stay in flash.
    if (log.charCodeAt(logEnd) === ERASED && log.substr(logEnd + 1) === log.slice(logEnd, -1)) break;
    const record = recordAt(log, logEnd);
    if (log.charCodeAt(logEnd) !== ERASED && isWhole(record)) {
      const key = keyOf(record);
      note(key, record, logEnd);
      isSound = isSound || key === DAMAGE_SEEN;
      logEnd += record.length;
    } else {
      isSound = false;
      logEnd += WORD_BYTES;
    }
  }
  if (!generation) saveProblem = NO_PAGES;
  if (!isSound) savePayload(DAMAGE_SEEN, "");
  return isSound && !!generation;
}
