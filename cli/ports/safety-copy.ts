// Espruino compacts Storage with no journal, so only a copy off the board survives a power cut at that moment.
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { defaultStorageFile } from "../../toolchain/paths.ts";
import { readBackup, writeBackup } from "../backup-file.ts";
import type { Board } from "../../toolchain/flasher/board.ts";
import type { SafetyCopy } from "../../toolchain/flasher/host.ts";
import { encodeBackup } from "../../toolchain/formats/saves/backup.ts";
import type { Save } from "../../toolchain/formats/saves/half.ts";
import { fileError } from "../../toolchain/user-error.ts";

const pathOf = (name: string): string => join(dirname(defaultStorageFile(name)), `${name}.json`);
const timedPath = (): string => pathOf(`before-flash-${new Date().toISOString().replaceAll(":", "-")}`);

function write(path: string, saves: Save[], board: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw fileError("write", path, error);
  }
  writeBackup(path, saves, board);
}

/** A backup that nothing deletes. */
export function backUpForGood(saves: Save[], { title }: Board): void {
  const path = timedPath();
  write(path, saves, title);
  console.log(`All of the board's saves are backed up in ${path}.`);
}

export function safetyCopyOf({ serial, title }: Board): SafetyCopy & { path: string } {
  const path = pathOf(`unfinished-flash-${serial}`);
  const recall = (): Save[] | undefined => (existsSync(path) ? readBackup(path) : undefined);

  function keep(saves: Save[]): void {
    const earlier = recall();
    if (earlier?.length && encodeBackup(earlier) !== encodeBackup(saves)) {
      const aside = timedPath();
      renameSync(path, aside);
      console.log(
        `The board's saves have changed since a flash was cut short. Those of that time are in ${aside}.`,
      );
    }
    try {
      write(path, saves, title);
    } catch (error) {
      // With nothing to lose, a folder that cannot be written need not stop the flash.
      if (saves.length) throw error;
    }
  }

  return { path, recall, keep, forget: () => void (existsSync(path) && rmSync(path)) };
}
