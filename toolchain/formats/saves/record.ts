// One record of a save log, as src/shell/saves/record.ts writes it. docs/saves.md has the format.
import { Buffer } from "buffer";
import { crc32 } from "../crc32.ts";

export interface SaveRecord {
  key: number;
  /** It is padded with spaces to whole words. */
  payload: Buffer;
}

const WORD_BYTES = 4;
const EMPTY_RECORD_BYTES = 8;
/** A record's length is 16 bits, and a whole number of words. */
export const LARGEST_PAYLOAD = 0xfffc;

export const recordBytes = (payload: Buffer): number =>
  EMPTY_RECORD_BYTES + Math.ceil(payload.length / WORD_BYTES) * WORD_BYTES;

export function encodeRecord({ key, payload }: SaveRecord): Buffer {
  const record = Buffer.alloc(recordBytes(payload), " ");
  record.writeUInt16LE(key);
  record.writeUInt16LE(record.length - EMPTY_RECORD_BYTES, 2);
  payload.copy(record, WORD_BYTES);
  record.writeUInt32LE(crc32(record.subarray(0, -WORD_BYTES)), record.length - WORD_BYTES);
  return record;
}

/** The record at `offset`, if it is whole. */
export function decodeRecord(log: Buffer, offset: number): SaveRecord | undefined {
  if (offset + EMPTY_RECORD_BYTES > log.length) return undefined;
  const end = offset + WORD_BYTES + log.readUInt16LE(offset + 2);
  if (end + WORD_BYTES > log.length || crc32(log.subarray(offset, end)) !== log.readUInt32LE(end))
    return undefined;
  return { key: log.readUInt16LE(offset), payload: log.subarray(offset + WORD_BYTES, end) };
}

/** Every whole record from `offset` on, in the order written. */
export function recordsIn(log: Buffer, offset: number): SaveRecord[] {
  const records: SaveRecord[] = [];
  while (offset < log.length) {
    const record = decodeRecord(log, offset);
    if (record) records.push(record);
    offset += record ? recordBytes(record.payload) : WORD_BYTES;
  }
  return records;
}
