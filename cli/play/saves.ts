// Where each board of a `play` keeps its saves.
import type { Saves } from "../../sim/live/host.ts";
import { defaultStorageFile } from "../../toolchain/paths.ts";
import { openStorageFile, StorageInUse } from "../storage-file.ts";

export function savesIn(path: string): Saves {
  return { file: openStorageFile(path), where: `Saves are kept in ${path}.` };
}

/** A second simulator of the same board gets a numbered file of its own, so that neither loses anything. */
export function defaultSaves(boardName: string): Saves {
  for (let copy = 1; ; copy++) {
    try {
      if (copy === 1) return savesIn(defaultStorageFile(boardName));
      const { file, where } = savesIn(defaultStorageFile(`${boardName}.${copy}`));
      return { file, where: `Another simulator has this board's usual saves. ${where}` };
    } catch (error) {
      if (!(error instanceof StorageInUse)) throw error;
    }
  }
}

/** One board's Storage does not suit another, so a file given to `--storage` stays with the first. */
export function passingSaves(): Saves {
  return {
    file: { files: new Map(), write() {}, close() {} },
    where: "--storage belongs to the first board. This one keeps no saves once you leave it.",
  };
}
