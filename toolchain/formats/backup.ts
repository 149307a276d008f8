// A backup is the live records of a save log, as JSON. docs/flashing.md has the format.
import { Buffer } from "buffer";
import { UserError } from "../user-error.ts";
import { crc32 } from "./crc32.ts";
import { encodeRecord, type SaveRecord } from "./save-log.ts";

const FORMAT = "espruino-arcade backup";
const VERSION = 1;
export const LARGEST_BACKUP_BYTES = 1024 * 1024;
/** A record's length is 16 bits, and a whole number of words. */
const LARGEST_PAYLOAD = 0xfffc;

const checksum = (records: SaveRecord[]): number =>
  // Each record's own CRC is left out, because a CRC over data that ends in its CRC is the same for any data.
  crc32(Buffer.concat(records.map((record) => encodeRecord(record).subarray(0, -4))));

const isByte = (value: unknown): value is number => typeof value === "number" && value === (value & 0xff);

function toRecord(entry: unknown): SaveRecord | undefined {
  const { slot, version, data } = Object(entry) as Record<string, unknown>;
  if (!isByte(slot) || !isByte(version) || typeof data !== "string") return undefined;
  const payload = Buffer.from(data, "latin1");
  const isWhole = payload.length <= LARGEST_PAYLOAD && payload.toString("latin1") === data;
  return isWhole ? { slot, version, payload } : undefined;
}

/** Checks the whole file before it gives up any of it. `name` is what an error calls the file. */
export function decodeBackup(text: string, name: string): SaveRecord[] {
  const damaged = new UserError(`${name} is damaged or was edited. Use another backup.`);
  let backup: Record<string, unknown> = {};
  try {
    backup = Object(JSON.parse(text));
  } catch {
    if (text.includes(FORMAT)) throw damaged;
  }
  if (backup.format !== FORMAT) {
    throw new UserError(
      `${name} is not a backup. Give a file from "espruino-arcade backup", or from "Back up saves" on the page.`,
    );
  }
  if (Number(backup.version) > VERSION) {
    throw new UserError(`${name} comes from a newer espruino-arcade. Update espruino-arcade to restore it.`);
  }
  if (backup.version !== VERSION || !Array.isArray(backup.records)) throw damaged;
  const records = backup.records.map(toRecord).filter((record) => record !== undefined);
  if (records.length < backup.records.length || checksum(records) !== backup.crc32) throw damaged;
  return records;
}

export function encodeBackup(records: SaveRecord[]): string {
  const entries = records.map(({ slot, version, payload }) => ({
    slot,
    version,
    data: payload.toString("latin1"),
  }));
  const backup = { format: FORMAT, version: VERSION, records: entries, crc32: checksum(records) };
  return `${JSON.stringify(backup, null, 2)}\n`;
}
