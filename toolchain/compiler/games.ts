// Finds the games, and reads what each says of itself.
import type { CatalogueRow } from "../../src/platform/build.ts";
import type { Description } from "../../src/platform/description.ts";
import { UserError } from "../user-error.ts";
import { moduleRunner } from "./bake.ts";
import type { Modules } from "./compile.ts";
import type { Settable } from "./presets.ts";
import type { BuildSettings } from "./settings.ts";

const GAME_FILE = /^src\/games\/([^/]+)\/index\.ts$/;
const SLOTS_EACH = 3;
/** The shell has the slots below these, and a slot's number is one byte that is never 255. */
const [FIRST_SLOT, LAST_SLOT] = [4, 255 - SLOTS_EACH];

export interface GameEntry extends CatalogueRow, Settable {
  /** The path of its default picture, from the package root. */
  picture?: string;
  bulk: number;
}

const descriptionFile = (folder: string): string => `src/games/${folder}/description.const.ts`;

function faultOf({ title, slot }: GameEntry, earlier: GameEntry[]): string | undefined {
  if (!/^\w[\w ]*$/.test(title)) return `The title "${title}" may have only letters, digits and spaces`;
  if (!Number.isInteger(slot) || slot < FIRST_SLOT || slot > LAST_SLOT)
    return `${title} has slot ${slot}. Give one from ${FIRST_SLOT} to ${LAST_SLOT}`;
  const namesake = earlier.find((other) => other.title.toLowerCase() === title.toLowerCase());
  if (namesake) return `The game in ${namesake.folder} is called ${title} too. Choose another title`;
  const neighbour = earlier.find((other) => slot - other.slot < SLOTS_EACH);
  return neighbour && `${title} and ${neighbour.title} would share a save slot. Each needs three of its own`;
}

/** Every row that the Start menu can have on this board, in order. */
export function readGames(modules: Modules, settings: BuildSettings): GameEntry[] {
  const run = moduleRunner(modules, settings);
  const folders = Object.keys(modules).flatMap((id) => GAME_FILE.exec(id)?.[1] ?? []);
  const entries = folders.flatMap((folder) => {
    if (!(descriptionFile(folder) in modules))
      throw new UserError(
        `${descriptionFile(folder)} is missing. Each game describes itself in such a file.`,
      );
    const { variants, saveVersion, picture, bulk = 1 } = run(descriptionFile(folder)).default as Description;
    const shared = { folder, saveVersion, bulk, picture: picture && `src/games/${folder}/${picture}` };
    return variants.map((own, variant) => ({ ...own, variant, ...shared }));
  });
  entries.sort((one, other) => one.slot - other.slot);
  entries.forEach((entry, index) => {
    const fault = faultOf(entry, entries.slice(0, index));
    if (fault) throw new UserError(`${descriptionFile(entry.folder)}: ${fault}.`);
  });
  return entries;
}
