import { SAVE_LOG_FILE, SAVE_SPARE_FILE, storedSize } from "../build/files.ts";
import type { SaveRecord } from "../saves/log.ts";
import type { SavesPlace } from "../saves/place.ts";
import { encodeSpare, fitLog, logSize, spareLog, storedRecords, type StoredSaves } from "../saves/stored.ts";
import { UserError } from "../user-error.ts";
import type { Board } from "./connect.ts";
import { unfinishedMark } from "./plan.ts";
import { resume } from "./start.ts";
import { storageFull } from "./storage.ts";

const LOG_MARK = unfinishedMark(SAVE_LOG_FILE);

export function boardSaves(board: Board): SavesPlace {
  const { storage, prompt } = board;

  async function read(): Promise<StoredSaves> {
    const isUnfinished = (await storage.survey([LOG_MARK])).has(LOG_MARK);
    return {
      log: isUnfinished ? undefined : await storage.read(SAVE_LOG_FILE),
      spare: await storage.read(SAVE_SPARE_FILE),
    };
  }

  async function rewrite(name: string, data: Buffer): Promise<void> {
    await storage.erase(name);
    await storage.makeRoom(storedSize(data.length));
    await storage.write(name, data);
  }

  /** The second half of the firmware's roll-over: safe for as long as the spare is whole. */
  async function writeLogAndDropSpare(log: Buffer): Promise<void> {
    await rewrite(SAVE_LOG_FILE, log);
    await storage.erase(LOG_MARK);
    await storage.erase(SAVE_SPARE_FILE);
  }

  async function replace(records: SaveRecord[]): Promise<void> {
    const before = await read();
    const size = logSize(before) ?? board.chip?.saveLogBytes ?? before.log?.length;
    if (!size) throw new UserError('This board has no save log. Run "espruino-arcade flash" first.');
    const log = fitLog(records, size);
    const spare = encodeSpare(records);
    const needed = storedSize(log.length) + storedSize(spare.length);
    const replaced = [...(await storage.survey([SAVE_LOG_FILE, SAVE_SPARE_FILE])).values()];
    const room = replaced.reduce((sum, file) => sum + storedSize(file.size), await storage.room());
    if (needed > room) throw storageFull(needed, room);

    await prompt.restart("reset()");
    // After an earlier cut the spare may be the only whole copy, so it goes into the log before it is reused.
    const left = { spare: await storage.read(SAVE_SPARE_FILE) };
    const rescued = spareLog(left) && storedRecords(left);
    if (rescued) await writeLogAndDropSpare(fitLog(rescued, size));
    await rewrite(SAVE_SPARE_FILE, spare);
    await writeLogAndDropSpare(log);
    await resume(board);
  }

  return { name: `the ${board.title} on ${prompt.port}`, read, replace };
}
