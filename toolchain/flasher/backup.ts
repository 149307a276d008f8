// The steps of backup and restore, for the command line and the site's installer alike.
import { isCalibration, type Save } from "../formats/saves/half.ts";
import { hasSaveFiles, readSaves } from "../formats/saves/stored.ts";
import { UserError } from "../user-error.ts";
import type { Host } from "./host.ts";
import { fitSaves, type SavesPlace } from "./saves.ts";

const unreadable = ({ name }: SavesPlace): string =>
  `The saves in ${name} are damaged or come from a newer version`;

export async function savesToBackUp(place: SavesPlace): Promise<Save[]> {
  const files = await place.read();
  if (!hasSaveFiles(files))
    throw new UserError(`There are no saves in ${place.name}. Check that it is the one you play on.`);
  const saves = readSaves(files);
  if (!saves)
    throw new UserError(`${unreadable(place)}. Update espruino-arcade, or restore a backup over them.`);
  return saves;
}

/** A touch panel keeps its own calibration. `name` is the backup's. Gives the numbers of records. */
export async function restoreSaves(
  place: SavesPlace,
  backup: Save[],
  name: string,
  confirm: Host["confirm"],
): Promise<{ copied: number; leftOut: number }> {
  const room = await place.survey();
  const present = readSaves(await place.read());
  if (!present) await confirm(unreadable(place), "replace them");
  const wanted = [...backup.filter((save) => !isCalibration(save)), ...(present ?? []).filter(isCalibration)];
  const saves = await fitSaves(wanted, room, `All of them stay in ${name}`, confirm);
  await place.replace(saves, room.chip);
  return {
    copied: saves.filter((save) => !isCalibration(save)).length,
    leftOut: wanted.length - saves.length,
  };
}
