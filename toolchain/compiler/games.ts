// Finds the games, and reads what each says of itself.
import type { CatalogueRow } from "../../src/platform/build.ts";
import type { BuiltInDescription, Description, Option } from "../../src/platform/description.ts";
import { FIRST_OWN_BANK, OWN_BANK_COUNT, OWNER_SLOT } from "../../src/platform/own-banks.const.ts";
import { crc32 } from "../formats/crc32.ts";
import { gameFolder } from "../formats/locate.ts";
import { UserError } from "../user-error.ts";
import type { Modules } from "./compile.ts";
import { titleOf } from "./game-list.ts";
import type { Settable } from "./presets.ts";
import { moduleRunner } from "./run-modules.ts";
import type { BuildSettings } from "./settings.ts";

const GAME_FILE = /^src\/games\/([^/]+)\/index\.ts$/;
const SLOTS_EACH = 3;
/** The shell has the slots below these, and a slot's number is one byte that is never 255. */
const [FIRST_SLOT, LAST_SLOT] = [4, 255 - SLOTS_EACH];
/** A comma would end the title in the shell's catalogue. */
const TITLE = /^[!-+\--z][ -+\--z]{0,15}$/;

export interface GameEntry extends CatalogueRow, Settable {
  /** The path of its default picture, from the package root. */
  picture?: string;
  bulk: number;
}

const descriptionFile = (folder: string): string => `${gameFolder(folder)}description.const.ts`;

function faultOf({ title, saveVersion, options = [] }: GameEntry): string | undefined {
  if (!TITLE.test(title))
    return `The title "${title}" must be 1 to 16 plain letters, digits, spaces or signs, with no comma`;
  if (!Number.isInteger(saveVersion) || saveVersion < 1)
    return "Its saveVersion must be a whole number from 1";
  const lacksInitial = ({ choices, initial }: Option): boolean => !String(choices).split(",")[initial];
  const odd = options.find(lacksInitial);
  return odd && `The option ${odd.label} has no choice number ${odd.initial}. They are counted from 0`;
}

function clashOf({ title, slot }: GameEntry, earlier: GameEntry[]): string | undefined {
  if (!Number.isInteger(slot) || slot < FIRST_SLOT || slot > LAST_SLOT)
    return `${title} has slot ${slot}. Give one from ${FIRST_SLOT} to ${LAST_SLOT}`;
  const namesake = earlier.find((other) => other.title.toLowerCase() === title.toLowerCase());
  if (namesake) return `The game in ${namesake.folder} is called ${title} too. Choose another title`;
  const neighbour = earlier.find((other) => slot - other.slot < SLOTS_EACH);
  return neighbour && `${title} and ${neighbour.title} would share a save slot. Each needs three of its own`;
}

function builtInEntries(folder: string, description?: BuiltInDescription): GameEntry[] {
  if (!description)
    throw new UserError(`${descriptionFile(folder)} is missing. Each game describes itself in such a file.`);
  const { variants, saveVersion, picture, bulk = 1 } = description;
  const shared = { folder, saveVersion, bulk, picture: picture && gameFolder(folder) + picture };
  return variants.map((own, variant) => ({ ...own, variant, ...shared }));
}

/** Where its search for a bank begins may never change: saves are found by it. */
function ownEntry(id: string, description: Description = {}): GameEntry {
  const { title = titleOf(id), saveVersion = 1, hasDeals = true, options, allows } = description;
  const bank = FIRST_OWN_BANK + (crc32(Buffer.from(id)) % OWN_BANK_COUNT);
  return {
    title,
    folder: id,
    variant: 0,
    slot: (bank << 8) + OWNER_SLOT,
    saveVersion,
    bulk: 1,
    options,
    allows,
    hasDeals,
  };
}

/** Every row that the Start menu can have on this board, in order. The user's own games come last. */
export function readGames(modules: Modules, settings: BuildSettings): GameEntry[] {
  const run = moduleRunner(modules, settings);
  const describe = <Kind>(folder: string): Kind | undefined =>
    descriptionFile(folder) in modules ? (run(descriptionFile(folder)).default as Kind) : undefined;
  const builtIn = Object.keys(modules)
    .flatMap((id) => GAME_FILE.exec(id)?.[1] ?? [])
    .filter((folder) => !settings.ownIds.includes(folder))
    .flatMap((folder) => builtInEntries(folder, describe(folder)))
    .sort((one, other) => one.slot - other.slot);
  const own = settings.ownIds.map((id) => ownEntry(id, describe(id)));
  for (const entry of own) entry.hasDeals &&= settings.hasExtras;

  const entries = [...builtIn, ...own];
  entries.forEach((entry, index) => {
    const fault = faultOf(entry) ?? (index < builtIn.length && clashOf(entry, builtIn.slice(0, index)));
    if (fault) throw new UserError(`${descriptionFile(entry.folder)}: ${fault}.`);
  });
  return entries;
}
