import { emptyLog, type SaveRecord } from "../formats/save-log.ts";
import { fitLog, logSize, spareLog, type StoredSaves } from "../formats/stored-saves.ts";
import { Failure } from "./failure.ts";
import type { Board } from "./board.ts";
import { checkFirmwareForSaves } from "./requirements.ts";
import { logAtBoot, readSaves, rewriteLog, roomToRewrite, writeLogAndDropSpare } from "./save-log.ts";
import { resume, settleFiles } from "./start.ts";
import { storageFull } from "./storage.ts";

/** Where saves live: a board, or the simulator's storage file. */
export interface SavesPlace {
  name: string;
  read(): Promise<StoredSaves>;
  replace(records: SaveRecord[]): Promise<void>;
}

export function boardSaves(board: Board): SavesPlace {
  checkFirmwareForSaves(board);
  const { storage, prompt } = board;

  async function replace(records: SaveRecord[]): Promise<void> {
    const before = await readSaves(storage);
    const size = logSize(before) ?? board.chip?.saveLogBytes ?? before.log?.length;
    if (!size)
      throw new Failure("noLog", "This board has no save log.", 'Run "espruino-arcade flash" first.');
    const log = fitLog(records, size);
    const [needed, room] = [roomToRewrite(before, log), await storage.room()];
    if (needed > room) throw storageFull(needed, room);

    await prompt.restart("reset()");
    // After an earlier cut the spare may be the only whole copy, so it goes into the log before it is reused.
    const left = await readSaves(storage);
    if (spareLog(left)) await writeLogAndDropSpare(storage, logAtBoot(left, emptyLog(size)));
    await rewriteLog(storage, log);
    await settleFiles(board);
    await resume(board);
  }

  return { name: `the ${board.title} on ${prompt.port}`, read: () => readSaves(storage), replace };
}
