// The save log as the desktop sees it. src/platform/saves.ts is the device's side; docs/saves.md has the format.
import { Buffer } from "buffer";
import { crc32 } from "./crc32.ts";

export const LOG_HEADER = Buffer.from("ARC\x01", "latin1");
export const CALIBRATION_SLOT = 2;
const ERASED = 0xff;

export interface SaveRecord {
  slot: number;
  version: number;
  /** JSON, but in the spare file's one record, which wraps a whole log. */
  payload: Buffer;
}

export function encodeRecord({ slot, version, payload }: SaveRecord): Buffer {
  const length = Math.ceil(payload.length / 4) * 4;
  const record = Buffer.alloc(length + 8, " ");
  record.set([slot, version]);
  record.writeUInt16LE(length, 2);
  payload.copy(record, 4);
  record.writeUInt32LE(crc32(record.subarray(0, -4)), length + 4);
  return record;
}

/** The record at `offset`, if it is whole. */
export function decodeRecord(log: Buffer, offset: number): SaveRecord | undefined {
  if (offset + 8 > log.length) return undefined;
  const end = offset + 4 + log.readUInt16LE(offset + 2);
  if (end + 4 > log.length || crc32(log.subarray(offset, end)) !== log.readUInt32LE(end)) return undefined;
  return { slot: log[offset], version: log[offset + 1], payload: log.subarray(offset + 4, end) };
}

/** The last good record of each slot and version, or undefined for a log that is foreign or newer. */
export function liveRecords(log: Buffer): SaveRecord[] | undefined {
  if (!log.subarray(0, LOG_HEADER.length).equals(LOG_HEADER)) return undefined;
  const latest = new Map<number, SaveRecord>();
  for (let offset = LOG_HEADER.length; offset < log.length;) {
    const record = decodeRecord(log, offset);
    if (record) latest.set(record.slot | (record.version << 8), record);
    offset += record ? record.payload.length + 8 : 4;
  }
  return [...latest.values()];
}

/** A log of `size` bytes that holds these records, or undefined if they do not fit. */
export function encodeLog(records: SaveRecord[], size: number): Buffer | undefined {
  const used = Buffer.concat([LOG_HEADER, ...records.map(encodeRecord)]);
  return used.length > size ? undefined : Buffer.concat([used, Buffer.alloc(size - used.length, ERASED)]);
}

export function emptyLog(size: number): Buffer {
  return Buffer.concat([LOG_HEADER, Buffer.alloc(size - LOG_HEADER.length, ERASED)]);
}
