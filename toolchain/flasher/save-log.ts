// Rewrites a board's save log by way of the spare, as the firmware does, so that one of them is always whole.
import { Buffer } from "buffer";
import { SAVE_LOG_FILE, SAVE_SPARE_FILE, storedSize } from "../formats/image.ts";
import { encodeLog, encodeRecord, liveRecords } from "../formats/save-log.ts";
import { spareLog, type StoredSaves } from "../formats/stored-saves.ts";
import { LOG_MARK } from "./plan.ts";
import { ERASED, writtenLength, type BoardStorage } from "./storage.ts";

export async function readSaves(storage: BoardStorage): Promise<StoredSaves> {
  const isUnfinished = (await storage.survey([LOG_MARK])).has(LOG_MARK);
  return {
    log: isUnfinished ? undefined : await storage.read(SAVE_LOG_FILE),
    spare: await storage.read(SAVE_SPARE_FILE),
  };
}

function withErasedTail(data: Buffer, size: number): Buffer {
  return Buffer.concat([data, Buffer.alloc(Math.max(0, size - data.length), ERASED)]);
}

function spareOf(log: Buffer): Buffer {
  const length = writtenLength(log);
  const payload = withErasedTail(log.subarray(0, length), Math.ceil(length / 4) * 4);
  return encodeRecord({ slot: 0, version: 0, payload });
}

/** The log as the next boot would leave it. `blank` is the log of a board with no saves. */
export function logAtBoot(saves: StoredSaves, blank: Buffer): Buffer {
  const rescued = spareLog(saves);
  return rescued ? withErasedTail(rescued, blank.length) : (saves.log ?? blank);
}

/** Without the records that later ones have replaced. A log that we cannot read stays as it is. */
export function withoutHistory(log: Buffer): Buffer {
  const records = liveRecords(log);
  return (records && encodeLog(records, log.length)) ?? log;
}

/** How much more Storage than `saves` take now is needed while `log` is written. */
export function roomToRewrite(saves: StoredSaves, log: Buffer): number {
  const size = (file?: Buffer): number => (file ? storedSize(file.length) : 0);
  const peak = Math.max(size(log), size(saves.log)) + size(spareOf(log));
  return Math.max(0, peak - size(saves.log) - size(saves.spare));
}

async function rewrite(storage: BoardStorage, name: string, data: Buffer): Promise<void> {
  await storage.erase(name);
  await storage.makeRoom(storedSize(data.length));
  await storage.write(name, data);
}

/** The second half of a roll-over: safe for as long as the spare is whole. */
export async function writeLogAndDropSpare(storage: BoardStorage, log: Buffer): Promise<void> {
  await rewrite(storage, SAVE_LOG_FILE, log);
  await storage.erase(LOG_MARK);
  await storage.erase(SAVE_SPARE_FILE);
}

/** Makes `log` the last file in Storage. The board must have no whole spare, which may be the only copy. */
export async function rewriteLog(storage: BoardStorage, log: Buffer): Promise<void> {
  await rewrite(storage, SAVE_SPARE_FILE, spareOf(log));
  await writeLogAndDropSpare(storage, log);
}
