import { existsSync } from "node:fs";
import { CHIPS } from "../firmware/boards/chips.ts";
import { withBoard } from "./ports/connect.ts";
import { safetyCopyOf } from "./ports/safety-copy.ts";
import type { Chip } from "../firmware/boards/chip.ts";
import { boardSaves, chipOfSaves, type SavesPlace } from "../toolchain/flasher/saves.ts";
import { readSaves, replaceSaves } from "../toolchain/formats/saves/stored.ts";
import type { StoredFiles } from "../toolchain/formats/storage-file.ts";
import type { SavesOptions } from "./options.ts";
import { defaultStorageFile } from "../toolchain/paths.ts";
import { loadProfile } from "../toolchain/profiles/load.ts";
import { openStorageFile, type StorageFile } from "./storage-file.ts";
import { UserError } from "../toolchain/user-error.ts";

/** Unless the user `named` a board, the saves keep the size that they have. */
function simulatorSaves(path: string, named?: Chip, board?: string): SavesPlace {
  function withFile<T>(work: (file: StorageFile) => T): T {
    const file = openStorageFile(path);
    let result: T;
    try {
      result = work(file);
    } finally {
      file.close();
    }
    if (file.trouble) throw new UserError(file.trouble);
    return result;
  }
  // Opening a storage file creates it, which a backup should not.
  const read = async (): Promise<StoredFiles> =>
    existsSync(path) ? withFile(({ files }) => files) : new Map();
  return {
    name: path,
    board: async () => board,
    read,
    async survey() {
      const files = await read();
      // A storage file holds no games. Those that have been played there stand in for them.
      const installed = readSaves(files)?.map(({ game }) => game) ?? [];
      return { chip: named ?? chipOfSaves(files) ?? CHIPS[loadProfile().chip], installed };
    },
    replace: async (saves, chip) =>
      withFile(({ files, write }) => {
        replaceSaves(files, saves, chip);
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
  const profile = options.board === undefined ? undefined : loadProfile(options.board);
  const path = storagePathOf(options);
  const simulated = options.simulator ? loadProfile(options.board) : profile;
  if (path !== undefined) return work(simulatorSaves(path, profile && CHIPS[profile.chip], simulated?.name));
  return withBoard(options, profile, (board) => work(boardSaves(board, safetyCopyOf(board))));
}
