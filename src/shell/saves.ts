// Saves are records in a log that is only ever appended to, in a file of fixed size. A power cut at any byte
// loses at most the record that was being written. docs/saves.md describes the format.
import { createFile, eraseFile, readFile, trace, writeFile } from "#system";
import { demand, ODD_SAVE } from "../platform/checks";
import { SAVE_LOG_BYTES } from "../platform/device.const";
import { defer } from "../platform/frame";
import type { Saved } from "../platform/game";
import { showBanner } from "./banner";
import { HAS_BANKS, HAS_OWN_GAMES, LAST_PLAIN_SLOT } from "./catalogue.const";
import { repaintAll } from "./layers";

const LOG = "arcade.saves";
const SPARE = "arcade.spare";
const HEADER = "ARC\x01";
/**
 * A slot below 256 lies in the first bank. A higher one has its bank in its high byte, which a record holds
 * where one of the first bank holds its version.
 */
const RECORD_VERSION = 1;
/** Tables may fill the log but for this much, which is more than every unfinished game takes. */
const BYTES_BESIDE_TABLES = 2000;
const ERASED = 0xff;

// Where the fields of a record start. Its checksum follows its payload.
const SLOT_AT = 0;
const VERSION_AT = 1;
const LENGTH_LOW_AT = 2;
const LENGTH_HIGH_AT = 3;
const PAYLOAD_AT = 4;
const CHECKSUM_BYTES = 4;
const EMPTY_RECORD_BYTES = 8;
/** The header is one word long, and every record is a whole number of words. */
const WORD_BYTES = 4;

/** The log is copied in pieces of this size, because Espruino may put what it writes on the call stack. */
const COPIED_BYTES = 128;
/** Any bytes that are followed by their own CRC32 have this CRC32 as a whole. */
const CRC_OF_WHOLE = 0x2144df1c;

/**
 * A record in this slot marks that the player has been told of any damage that comes before it in the log.
 */
const DAMAGE_SEEN_SLOT = 0;
export const SOUND_SLOT = 1;
export const CALIBRATION_SLOT = 2;
export const INITIALS_SLOT = 3;
/** Saving this value empties a slot. */
export const EMPTY_SLOT = 0;
const EMPTY_PAYLOAD = "0";

/** Where the last good record of each slot and version starts. The index is `slot | (version << 8)`. */
let offsets: number[];
let logEnd: number;
let logSize: number;
let writable: boolean;

/** Why the last save failed, or "" if it did not. */
export let saveProblem = "";
/** A message about the saves that the player has not seen yet. */
let notice = "";
const DAMAGE_NOTICE = "A damaged save\nwas skipped. The\nothers are kept.";

export function takeNotice(): string {
  const taken = notice;
  notice = "";
  return taken;
}

function checksumOf(body: string): string {
  return E.toString(new Uint32Array([E.CRC32(body)]).buffer);
}

/** Makes a record, with its payload padded to whole words and its checksum at the end. */
function seal(slot: number, payload: string): string {
  const padded = payload + " ".repeat(-payload.length & 3);
  const body = E.toString(
    slot,
    HAS_BANKS ? slot >> 8 || RECORD_VERSION : RECORD_VERSION,
    padded.length,
    padded.length >> 8,
    padded,
  );
  return E.toString(body, checksumOf(body));
}

/** Returns the record that starts at this offset, or "" if there is no whole record there. */
function recordAt(file: string, offset: number): string {
  const record = file.substr(
    offset,
    EMPTY_RECORD_BYTES +
      file.charCodeAt(offset + LENGTH_LOW_AT) +
      (file.charCodeAt(offset + LENGTH_HIGH_AT) << 8),
  );
  return E.CRC32(record) === CRC_OF_WHOLE && record.length > EMPTY_RECORD_BYTES - 1 ? record : "";
}

function readLog(): string {
  return readFile(LOG) || "";
}

/** Finds the records and the erased end of the log. Returns whether there is damage that is not yet reported. */
function scan(): boolean {
  const log = readLog();
  let damaged = false;
  offsets = [];
  logSize = log.length;
  writable = !log || log.substr(0, WORD_BYTES) === HEADER;
  for (logEnd = WORD_BYTES; writable && logEnd < logSize;) {
    const erased = log.charCodeAt(logEnd) === ERASED;
    // The rest of the log is all erased if each of its bytes equals the next. Comparing it with itself in
    // this way takes no RAM, because both strings stay in Storage.
    if (erased && log.substr(logEnd + 1) === log.slice(logEnd, -1)) break;
    const record = erased ? "" : recordAt(log, logEnd);
    if (record) offsets[record.charCodeAt(SLOT_AT) | (record.charCodeAt(VERSION_AT) << 8)] = logEnd;
    damaged = !record || (damaged && record.charCodeAt(SLOT_AT) !== DAMAGE_SEEN_SLOT);
    logEnd += record.length || WORD_BYTES;
  }
  return damaged;
}

/** Returns the log that the spare file holds, or "" if the spare is missing or torn. */
function spareLog(): string {
  return recordAt(readFile(SPARE) || "", 0).slice(PAYLOAD_AT, -CHECKSUM_BYTES);
}

/**
 * Replaces the log with the spare, if that is whole. If it is torn, the power was cut before the log was
 * touched, and the spare is only erased.
 */
function adoptSpare(): void {
  let log = spareLog();
  if (log) {
    // Making the file may compact Storage, which needs much RAM and moves the spare. So the spare is looked
    // up again afterwards, and `E.toString` copies each piece into RAM before it is written.
    createFile(LOG, E.toString(log.substr(0, WORD_BYTES), ""), SAVE_LOG_BYTES);
    log = spareLog();
    for (let at = WORD_BYTES; at < log.length; at += COPIED_BYTES)
      writeFile(LOG, E.toString(log.substr(at, COPIED_BYTES), ""), at);
    // Espruino cuts a string short when RAM runs out. The spare would then be the only whole copy, and must
    // stay.
    demand(readFile(LOG, 0, log.length) === log);
  }
  eraseFile(SPARE);
}

/**
 * Makes room in a full log by dropping the records that later ones have replaced. The live records first go
 * into the spare file, as a log that is wrapped in one record. They are copied one by one, to save RAM.
 */
function rollOver(): void {
  let size = WORD_BYTES;
  let end = PAYLOAD_AT + WORD_BYTES;
  for (const key in offsets) size += recordAt(readLog(), offsets[key]).length;
  createFile(SPARE, E.toString(0, RECORD_VERSION, size, size >> 8, HEADER), size + EMPTY_RECORD_BYTES);
  for (const key in offsets) {
    const record = E.toString(recordAt(readLog(), offsets[key]), "");
    writeFile(SPARE, record, end);
    end += record.length;
  }
  writeFile(SPARE, checksumOf(readFile(SPARE, 0, end) as string), end);
  // Until the new log has been scanned, the spare may be the only copy, and another roll-over must not replace it.
  writable = false;
  adoptSpare();
  scan();
}

function recordIn(slot: number): string {
  const offset = offsets[HAS_BANKS && slot > LAST_PLAIN_SLOT ? slot : slot | (RECORD_VERSION << 8)];
  return offset ? recordAt(readLog(), offset) : "";
}

/** Adds a record to the log. If that fails, `saveProblem` says so and play goes on. */
function append(slot: number, record: string): void {
  try {
    if (logEnd + record.length > logSize) {
      showBanner("Saving", "Do not switch off", "");
      defer(repaintAll);
      rollOver();
    }
    writeFile(LOG, record, logEnd);
    offsets[HAS_BANKS && slot > LAST_PLAIN_SLOT ? slot : slot | (RECORD_VERSION << 8)] = logEnd;
    logEnd += record.length;
    saveProblem = "";
  } catch {
    saveProblem = "Storage full: not saved";
    if (HAS_OWN_GAMES) trace("A save of " + record.length + " bytes found no room.");
  }
}

export function saveSlot(slot: number, value: Saved): void {
  // The record takes the value's place, so that the value's RAM is free if the log has to roll over.
  value = seal(slot, JSON.stringify(value));
  if (writable && value !== (recordIn(slot) || seal(slot, EMPTY_PAYLOAD))) append(slot, value);
}

/**
 * Returns what `read` makes of the value in a slot, or undefined if the slot is empty. If `read` refuses the
 * value, the slot is emptied and the player gets a notice.
 */
export function loadSlot<Value>(slot: number, read: (saved: Saved) => Value): Value | undefined {
  const record = recordIn(slot);
  let saved: Saved | undefined;
  try {
    saved = record ? JSON.parse(record.slice(PAYLOAD_AT, -CHECKSUM_BYTES)) : EMPTY_SLOT;
    if (saved !== EMPTY_SLOT) return read(saved as Saved);
  } catch (error) {
    // Only bad JSON and a refusal count as damage. Any other error is a bug, which must not cost the player a
    // save.
    if (saved !== undefined && error !== ODD_SAVE) throw error;
    if (HAS_OWN_GAMES) trace("A check refused this save: " + record.slice(PAYLOAD_AT, -CHECKSUM_BYTES));
    notice = DAMAGE_NOTICE;
    saveSlot(slot, EMPTY_SLOT);
  }
  return undefined;
}

export function hasRoomForTables(): boolean {
  let bytes = BYTES_BESIDE_TABLES;
  for (const key in offsets)
    if (+key >> 8 > RECORD_VERSION) bytes += recordAt(readLog(), offsets[key]).length;
  return bytes < SAVE_LOG_BYTES;
}

export function openSaves(): void {
  let adopted = true;
  try {
    adoptSpare();
  } catch {
    // The spare then holds the only copy, and another roll-over would replace it.
    adopted = false;
  }
  const damaged = scan();
  writable = writable && adopted;
  if (!writable) {
    saveProblem = "Saving is off";
    notice = "The saves cannot\nbe opened. They\nare kept, but no\nmore are made.";
  } else if (damaged) {
    notice = DAMAGE_NOTICE;
    append(DAMAGE_SEEN_SLOT, seal(DAMAGE_SEEN_SLOT, EMPTY_PAYLOAD));
  }
}
