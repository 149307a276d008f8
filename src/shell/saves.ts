// An append-only log in a preallocated file, which survives a power cut at any byte. See docs/saves.md.
import { createFile, eraseFile, readFile, writeFile } from "#system";
import { demand, ODD_SAVE } from "../platform/checks";
import { SAVE_LOG_BYTES } from "../platform/device.const";
import { defer } from "../platform/frame";
import type { Saved } from "../platform/game";
import { showBanner } from "./banner";
import { repaintAll } from "./layers";

const LOG = "arcade.saves";
const SPARE = "arcade.spare";
const HEADER = "ARC\x01";
const RECORD_VERSION = 1;
const ERASED = 0xff;
/** At one time. Espruino may put what it writes on the stack. */
const COPIED_BYTES = 128;
/** The CRC32 of any bytes followed by their own CRC32. */
const CRC_OF_WHOLE = 0x2144df1c;

/** Marks that the player has been told of the damage before it. */
const DAMAGE_SEEN_SLOT = 0;
export const SOUND_SLOT = 1;
export const CALIBRATION_SLOT = 2;

/** Where the last good record of each slot and version starts. */
let offsets: number[];
let logEnd: number;
let logSize: number;
let writable: boolean;

/** Why the last save did not happen, or "". */
export let saveProblem = "";
/** What the player has yet to be told. */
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

function seal(slot: number, payload: string): string {
  const padded = payload + " ".repeat(-payload.length & 3);
  const body = E.toString(slot, RECORD_VERSION, padded.length, padded.length >> 8, padded);
  return E.toString(body, checksumOf(body));
}

/** The record that starts here, if it is whole; otherwise "". */
function recordAt(file: string, offset: number): string {
  const record = file.substr(offset, 8 + file.charCodeAt(offset + 2) + (file.charCodeAt(offset + 3) << 8));
  return E.CRC32(record) === CRC_OF_WHOLE && record.length > 7 ? record : "";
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
  writable = !log || log.substr(0, 4) === HEADER;
  for (logEnd = 4; writable && logEnd < logSize;) {
    const erased = log.charCodeAt(logEnd) === ERASED;
    // Each byte of the rest equals the next. Both strings stay in Storage, and so take no RAM.
    if (erased && log.substr(logEnd + 1) === log.slice(logEnd, -1)) break;
    const record = erased ? "" : recordAt(log, logEnd);
    if (record) offsets[record.charCodeAt(0) | (record.charCodeAt(1) << 8)] = logEnd;
    damaged = !record || (damaged && record.charCodeAt(0) !== DAMAGE_SEEN_SLOT);
    logEnd += record.length || 4;
  }
  return damaged;
}

/** The log that a whole spare holds, or "". */
function spareLog(): string {
  return recordAt(readFile(SPARE) || "", 0).slice(4, -4);
}

/** A whole spare replaces the log. A torn one means that the log was not touched yet. */
function adoptSpare(): void {
  let log = spareLog();
  if (log) {
    // This may compact Storage, which needs much RAM and moves the spare. Flash is always written from a copy in RAM.
    createFile(LOG, E.toString(log.substr(0, 4), ""), SAVE_LOG_BYTES);
    log = spareLog();
    for (let at = 4; at < log.length; at += COPIED_BYTES)
      writeFile(LOG, E.toString(log.substr(at, COPIED_BYTES), ""), at);
    // A string that finds no RAM is cut short, and the spare is then the only whole copy.
    demand(readFile(LOG, 0, log.length) === log);
  }
  eraseFile(SPARE);
}

/** The spare is a log of the live records, wrapped as one record. They are copied one by one, to spare RAM. */
function rollOver(): void {
  let size = 4;
  let end = 8;
  for (const key in offsets) size += recordAt(readLog(), offsets[key]).length;
  createFile(SPARE, E.toString(0, RECORD_VERSION, size, size >> 8, HEADER), size + 8);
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
  const offset = offsets[slot | (RECORD_VERSION << 8)];
  return offset ? recordAt(readLog(), offset) : "";
}

/** A failure becomes `saveProblem`, and play goes on. */
function append(slot: number, record: string): void {
  try {
    if (logEnd + record.length > logSize) {
      showBanner("Saving", "Do not switch off", "");
      defer(repaintAll);
      rollOver();
    }
    writeFile(LOG, record, logEnd);
    offsets[slot | (RECORD_VERSION << 8)] = logEnd;
    logEnd += record.length;
    saveProblem = "";
  } catch {
    saveProblem = "Storage full: not saved";
  }
}

export function saveSlot(slot: number, value: Saved): void {
  // The record takes the value's place, so that the value's RAM is free if the log has to roll over.
  value = seal(slot, JSON.stringify(value));
  if (writable && value !== (recordIn(slot) || seal(slot, "0"))) append(slot, value);
}

/** What `read` makes of a slot, or undefined if that is empty. A record that it refuses is dropped, with a notice. */
export function loadSlot<Value>(slot: number, read: (saved: Saved) => Value): Value | undefined {
  const record = recordIn(slot);
  let saved: Saved | undefined;
  try {
    saved = record ? JSON.parse(record.slice(4, -4)) : 0;
    if (saved !== 0) return read(saved as Saved);
  } catch (error) {
    // Any other error is a fault of ours, which must not cost the player a save.
    if (saved !== undefined && error !== ODD_SAVE) throw error;
    notice = DAMAGE_NOTICE;
    saveSlot(slot, 0);
  }
  return undefined;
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
    append(DAMAGE_SEEN_SLOT, seal(DAMAGE_SEEN_SLOT, "0"));
  }
}
