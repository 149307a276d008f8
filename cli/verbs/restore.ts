import { confirm } from "../ask.ts";
import type { SavesOptions } from "../options.ts";
import { readBackup } from "../backup-file.ts";
import { withSavesPlace } from "../saves-place.ts";
import { restoreSaves } from "../../toolchain/flasher/backup.ts";

export default async function restore(path: string, options: SavesOptions): Promise<void> {
  const backup = readBackup(path);
  const ask = (situation: string, action: string): Promise<void> => confirm(situation, action, options.yes);
  await withSavesPlace(options, async (place) => {
    const { copied, leftOut } = await restoreSaves(place, backup, path, ask);
    console.log(`Copied ${copied} saved record(s) from ${path} to ${place.name}.`);
    if (leftOut) console.log(`${leftOut} did not fit, so keep ${path}.`);
  });
}
