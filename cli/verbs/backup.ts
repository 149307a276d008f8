import { existsSync, realpathSync, statSync } from "node:fs";
import { confirm } from "../ask.ts";
import type { SavesOptions } from "../options.ts";
import { readBackup, writeBackup } from "../backup-file.ts";
import type { Save } from "../../toolchain/formats/saves/half.ts";
import { storagePathOf, withSavesPlace } from "../saves-place.ts";
import { savesToBackUp } from "../../toolchain/flasher/backup.ts";
import { fileError, UserError } from "../../toolchain/user-error.ts";

/** The saves that writing to `path` would replace. Asks first if it holds anything else. */
async function earlierBackup(path: string, yes?: boolean): Promise<Save[]> {
  let stats;
  try {
    stats = statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw fileError("write", path, error);
  }
  if (stats && !stats.isFile()) throw new UserError(`${path} is not a plain file. Name a file to write.`);
  try {
    return stats?.size ? readBackup(path) : [];
  } catch {
    await confirm(`${path} exists and is no backup that this version can read`, "overwrite it", yes);
    return [];
  }
}

export default async function backup(path: string, options: SavesOptions): Promise<void> {
  const storage = storagePathOf(options) ?? "";
  if (existsSync(path) && existsSync(storage) && realpathSync(path) === realpathSync(storage))
    throw new UserError(`${path} is the storage file itself. Name another file for the backup.`);
  const earlier = await earlierBackup(path, options.yes);
  await withSavesPlace(options, async (place) => {
    const saves = await savesToBackUp(place);
    if (earlier.length && !saves.length) {
      await confirm(`${path} holds saves and ${place.name} has none`, "overwrite it", options.yes);
    }
    writeBackup(path, saves, await place.board());
    console.log(`Copied ${saves.length} saved record(s) from ${place.name} to ${path}.`);
  });
}
