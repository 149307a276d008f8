import { confirm } from "../ask.ts";
import type { SavesOptions } from "../options.ts";
import { readBackup } from "../backup-file.ts";
import { withSavesPlace } from "../saves-place.ts";
import { fitSaves } from "../../toolchain/flasher/saves.ts";
import { isCalibration } from "../../toolchain/formats/saves/half.ts";
import { readSaves } from "../../toolchain/formats/saves/stored.ts";

export default async function restore(path: string, options: SavesOptions): Promise<void> {
  const backup = readBackup(path).filter((save) => !isCalibration(save));
  const ask = (situation: string, action: string): Promise<void> => confirm(situation, action, options.yes);
  await withSavesPlace(options, async (place) => {
    const room = await place.survey();
    const present = readSaves(await place.read());
    if (!present)
      await ask(`The saves in ${place.name} are damaged or come from a newer version`, "replace them");
    const calibration = (present ?? []).filter(isCalibration);
    const saves = await fitSaves([...backup, ...calibration], room, `All of them stay in ${path}`, ask);
    await place.replace(saves, room.chip);
    const copied = saves.length - calibration.length;
    console.log(`Copied ${copied} saved record(s) from ${path} to ${place.name}.`);
    if (copied < backup.length) console.log(`${backup.length - copied} did not fit, so keep ${path}.`);
  });
}
