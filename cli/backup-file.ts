// A backup is the live records of a save log, as JSON. docs/flashing.md has the format.
import { readFileSync, statSync } from "node:fs";
import { crc32 } from "node:zlib";
import { replaceFile } from "../toolchain/plain-file.ts";
import { fileError, UserError } from "../toolchain/user-error.ts";
import { encodeRecord, type SaveRecord } from "../toolchain/formats/save-log.ts";

const FORMAT = "espruino-arcade backup";
const VERSION = 1;
const LARGEST_FILE = 1024 * 1024;
/** A record's length is 16 bits, and a whole number of words. */
const LARGEST_PAYLOAD = 0xfffc;

const checksum = (records: SaveRecord[]): number =>
  // Without each record's own CRC: a CRC over data that ends in its CRC is the same for any data.
  crc32(Buffer.concat(records.map((record) => encodeRecord(record).subarray(0, -4))));

const isByte = (value: unknown): value is number => typeof value === "number" && value === (value & 0xff);

function toRecord(entry: unknown): SaveRecord | undefined {
  const { slot, version, data } = Object(entry) as Record<string, unknown>;
  if (!isByte(slot) || !isByte(version) || typeof data !== "string") return undefined;
  const payload = Buffer.from(data, "latin1");
  const isWhole = payload.length <= LARGEST_PAYLOAD && payload.toString("latin1") === data;
  return isWhole ? { slot, version, payload } : undefined;
}

function readText(path: string): string | undefined {
  try {
    const stats = statSync(path);
    if (stats.size > LARGEST_FILE || !(stats.isFile() || stats.isDirectory())) return undefined;
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw fileError("read", path, error);
  }
}

/** Checks the whole file before it gives up any of it. */
export function readBackup(path: string): SaveRecord[] {
  const damaged = new UserError(`${path} is damaged or was edited. Use another backup.`);
  const text = readText(path) ?? "";
  let backup: Record<string, unknown> = {};
  try {
    backup = Object(JSON.parse(text));
  } catch {
    if (text.includes(FORMAT)) throw damaged;
  }
  if (backup.format !== FORMAT) {
    throw new UserError(`${path} is not a backup. Give a file that "espruino-arcade backup" wrote.`);
  }
  if (Number(backup.version) > VERSION) {
    throw new UserError(`${path} comes from a newer espruino-arcade. Update espruino-arcade to restore it.`);
  }
  if (backup.version !== VERSION || !Array.isArray(backup.records)) throw damaged;
  const records = backup.records.map(toRecord).filter((record) => record !== undefined);
  if (records.length < backup.records.length || checksum(records) !== backup.crc32) throw damaged;
  return records;
}

export function writeBackup(path: string, records: SaveRecord[]): void {
  const entries = records.map(({ slot, version, payload }) => ({
    slot,
    version,
    data: payload.toString("latin1"),
  }));
  const backup = { format: FORMAT, version: VERSION, records: entries, crc32: checksum(records) };
  try {
    replaceFile(path, `${JSON.stringify(backup, null, 2)}\n`);
  } catch (error) {
    throw fileError("write", path, error);
  }
}
