// Espruino compacts Storage with no journal, so only a copy off the board survives a power cut at that moment.
import { mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { defaultStorageFile } from "../../toolchain/paths.ts";
import { writeBackup } from "../backup-file.ts";
import type { Host } from "../../toolchain/flasher/install.ts";
import type { SaveRecord } from "../../toolchain/formats/save-log.ts";
import { fileError, reasonOf, UserError } from "../../toolchain/user-error.ts";

/** What `work` gives to `keep` is a backup file until `work` has succeeded. */
export async function withSafetyCopy<T>(
  profileName: string,
  work: (keep: Host["keepCopy"]) => Promise<T>,
): Promise<T> {
  const folder = dirname(defaultStorageFile(profileName));
  // Named by the time, so that the next flash, which may find an empty board, leaves it alone.
  const path = join(folder, `before-flash-${new Date().toISOString().replaceAll(":", "-")}.json`);
  let isKept = false;

  function keep(records: SaveRecord[]): void {
    if (!records.length) return;
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      throw fileError("write", path, error);
    }
    writeBackup(path, records);
    isKept = true;
  }

  const result = await work(keep).catch((error: unknown) => {
    if (!isKept) throw error;
    throw new UserError(`${reasonOf(error)} If the saves are gone after that, restore them from ${path}.`);
  });
  if (isKept) rmSync(path, { force: true });
  return result;
}
