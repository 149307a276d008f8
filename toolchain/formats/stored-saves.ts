// The two files that hold the saves, read as the firmware reads them at boot.
import { Buffer } from "buffer";
import { UserError } from "../user-error.ts";
import {
  CALIBRATION_SLOT,
  decodeRecord,
  encodeLog,
  encodeRecord,
  liveRecords,
  LOG_HEADER,
  type SaveRecord,
} from "./save-log.ts";

export interface StoredSaves {
  log?: Buffer;
  spare?: Buffer;
}

/** It describes one touch panel, so it stays with its board: another's could put every menu out of reach. */
export const isCalibration = ({ slot }: SaveRecord): boolean => slot === CALIBRATION_SLOT;

/** The log inside a whole spare file, which wins over the log file. A torn spare counts for nothing. */
export function spareLog({ spare }: StoredSaves): Buffer | undefined {
  return spare && decodeRecord(spare, 0)?.payload;
}

/** Undefined if what is stored is foreign or newer. */
export function storedRecords(saves: StoredSaves): SaveRecord[] | undefined {
  const log = spareLog(saves) ?? saves.log;
  return log ? liveRecords(log) : [];
}

const compacted = (records: SaveRecord[]): Buffer =>
  Buffer.concat([LOG_HEADER, ...records.map(encodeRecord)]);

export function fitLog(records: SaveRecord[], size: number): Buffer {
  const log = encodeLog(records, size);
  if (log) return log;
  throw new UserError(
    `These saves take ${compacted(records).length} bytes, and this board's save log holds ${size}. Finish some unfinished games where they came from, then make a new backup.`,
  );
}

/** The size that a flash gave the log, if there is one of ours. */
export function logSize({ log }: StoredSaves): number | undefined {
  return log && liveRecords(log) && log.length;
}
