// The saves of release 1, which lay in one log, and in a spare file while that was being rewritten.
import { Buffer } from "buffer";
import { upgradeSaves } from "../../../src/shell/saves/format/released.ts";
import type { Save } from "./half.ts";
import { decodeRecord, recordsIn, type SaveRecord } from "./record.ts";

export const [RELEASED_LOG_FILE, RELEASED_SPARE_FILE] = ["arcade.saves", "arcade.spare"];
const LOG_HEADER = Buffer.from("ARC\x01", "latin1");

/** `lastKey` is that of the record that was written last, where that is known. */
export function upgradeRecords(records: SaveRecord[], lastKey?: number): Save[] {
  const payloads = Object.fromEntries(records.map(({ key, payload }) => [key, payload.toString("latin1")]));
  return upgradeSaves(payloads, lastKey).map(([game, part, payload]) => ({
    game,
    part,
    payload: Buffer.from(payload, "latin1"),
  }));
}

/** A whole spare wins over the log. Undefined for a log that is not ours. */
export function upgradeLog(log: Buffer | undefined, spare: Buffer | undefined): Save[] | undefined {
  const newest = (spare && decodeRecord(spare, 0)?.payload) ?? log;
  if (!newest) return [];
  if (!newest.subarray(0, LOG_HEADER.length).equals(LOG_HEADER)) return undefined;
  const records = recordsIn(newest, LOG_HEADER.length);
  return upgradeRecords(records, records.at(-1)?.key);
}
