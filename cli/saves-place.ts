import { existsSync } from "node:fs";
import { CHIPS } from "../firmware/boards/chips.ts";
import { withBoard } from "./ports/connect.ts";
import { boardSaves, type SavesPlace } from "../toolchain/flasher/saves.ts";
import { SAVE_LOG_FILE, SAVE_SPARE_FILE } from "../toolchain/formats/image.ts";
import type { SavesOptions } from "./options.ts";
import { defaultStorageFile } from "../toolchain/paths.ts";
import { loadProfile } from "../toolchain/compiler/read/load-profile.ts";
import { openStorageFile, type StorageFile } from "./storage-file.ts";
import { UserError } from "../toolchain/user-error.ts";
import { fitLog, logSize, type StoredSaves } from "../toolchain/formats/stored-saves.ts";

function simulatorSaves(path: string, usualLogBytes: number): SavesPlace {
  function withFiles<T>(work: (file: StorageFile, saves: StoredSaves) => T): T {
    const file = openStorageFile(path);
    let result: T;
    try {
      result = work(file, { log: file.files.get(SAVE_LOG_FILE), spare: file.files.get(SAVE_SPARE_FILE) });
    } finally {
      file.close();
    }
    if (file.trouble) throw new UserError(file.trouble);
    return result;
  }
  return {
    name: path,
    // Opening a storage file creates it, which a backup should not.
    read: async () => (existsSync(path) ? withFiles((_file, saves) => saves) : {}),
    replace: async (records) =>
      withFiles(({ files, write }, saves) => {
        files.set(SAVE_LOG_FILE, fitLog(records, logSize(saves) ?? usualLogBytes));
        files.delete(SAVE_SPARE_FILE);
        write(files);
      }),
  };
}

/** Undefined if the saves are a real board's. */
export function storagePathOf(options: SavesOptions): string | undefined {
  return options.simulator ? defaultStorageFile(loadProfile(options.board).name) : options.storage;
}

export function withSavesPlace(
  options: SavesOptions,
  work: (place: SavesPlace) => Promise<void>,
): Promise<void> {
  const profile = loadProfile(options.board);
  const path = storagePathOf(options);
  if (path !== undefined) return work(simulatorSaves(path, CHIPS[profile.chip].saveLogBytes));
  return withBoard(options, options.board === undefined ? undefined : profile, (board) =>
    work(boardSaves(board)),
  );
}
