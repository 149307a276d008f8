import { confirm } from "../ask.ts";
import type { SavesOptions } from "../options.ts";
import { readBackup } from "../backup-file.ts";
import { withSavesPlace } from "../saves-place.ts";
import { isCalibration, storedRecords } from "../../toolchain/formats/stored-saves.ts";

export default async function restore(path: string, options: SavesOptions): Promise<void> {
  const records = readBackup(path).filter((record) => !isCalibration(record));
  await withSavesPlace(options, async (place) => {
    const present = storedRecords(await place.read());
    if (!present) {
      const situation = `The saves in ${place.name} are damaged or come from a newer version`;
      await confirm(situation, "replace them", options.yes);
    }
    await place.replace([...records, ...(present ?? []).filter(isCalibration)]);
    console.log(`Copied ${records.length} saved record(s) from ${path} to ${place.name}.`);
  });
}
