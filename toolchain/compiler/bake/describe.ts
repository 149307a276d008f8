// Reads what a game says of itself.
import type { Device } from "../../../src/platform/build.ts";
import type { AppListing, Description, Option } from "../../../src/platform/description.ts";
import type { Setup } from "../../formats/setup.ts";
import { UserError } from "../../user-error.ts";
import { titleOf, type GameSource } from "../read/game-list.ts";
import type { Modules } from "../types/index.ts";
import { IS_SPRITE } from "./literal.ts";
import { readPresets } from "./presets.ts";
import { moduleRunner } from "./run-modules.ts";

/** A description with every default filled in. */
export interface Described extends Required<
  Pick<Description, "title" | "place" | "saveVersion" | "hasDeals">
> {
  saveId: string;
  kind?: string;
  fewest?: string;
  /** The bytes of its icon and its cover. */
  listing: string;
  options?: Option[];
  /** The path of its default picture, from the package root. */
  picture?: string;
  app: AppListing;
}

const LAST_PLACE = 9;
const HIGHEST_SAVE_VERSION = 1e9;
/** A comma would end a field of the cartridge's header. */
const TITLE = /^[!-+\--z][ -+\--z]{0,15}$/;
const WORD = /^[A-Za-z ]{0,8}$/;
const LISTING_MODULE = "src/platform/listing.const.ts";
const SAVE_KIND = /^\w{1,16}$/;

const isWithin = (value: number, most: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= most;

function faultOf({
  title = "-",
  saveVersion = 1,
  place = 1,
  saveKind = "any",
  options = [],
  kind = "",
  fewest = "",
  icon,
  cover,
}: Description): string | undefined {
  if (!TITLE.test(title))
    return `The title "${title}" must be 1 to 16 plain letters, digits, spaces or signs, with no comma`;
  if (!isWithin(saveVersion, HIGHEST_SAVE_VERSION)) return "Its saveVersion must be a whole number from 1";
  if (!isWithin(place, LAST_PLACE)) return `Its place must be a whole number from 1 to ${LAST_PLACE}`;
  if (!SAVE_KIND.test(saveKind)) return "Its saveKind must be 1 to 16 plain letters or digits";
  if (!WORD.test(kind) || !WORD.test(fewest)) return "Its kind and its fewest may each have 8 plain letters";
  if ([icon, cover].some((sprite) => sprite !== undefined && !IS_SPRITE.test(sprite)))
    return "Its icon and its cover must be sprites, from makeSprite or from an imported PNG";
  const odd = options.find(({ choices, initial }) => !String(choices).split(",")[initial]);
  return odd && `The option ${odd.label} has no choice number ${odd.initial}. They are counted from 0`;
}

function readDescription(
  { id, folder }: GameSource,
  device: Device,
  modules: Modules,
): Description & Omit<Described, "saveId" | "app" | "listing"> {
  const file = `${folder}description.const.ts`;
  const description: Description = (file in modules && moduleRunner(modules, { device })(file).default) || {};
  const fault = faultOf(description);
  if (fault) throw new UserError(`${file}: ${fault}.`);
  const { title = titleOf(id), place = LAST_PLACE, saveVersion = 1, hasDeals = true } = description;
  return { ...description, title, place, saveVersion, hasDeals };
}

export function describe(source: GameSource, device: Device, modules: Modules): Described {
  const description = readDescription(source, device, modules);
  const { title, place, saveVersion, hasDeals, options, saveKind, picture, app, kind, fewest } = description;
  const packListing = moduleRunner(modules, { device })(LISTING_MODULE).packListing as (
    of: Description,
  ) => string;
  return {
    title,
    place,
    saveVersion,
    hasDeals,
    kind,
    fewest,
    listing: packListing(description),
    saveId: saveKind ? `${source.id}@${saveKind}` : source.id,
    options: options?.map(({ label, choices, initial, isComfort }) => ({
      label,
      choices,
      initial,
      isComfort,
    })),
    picture: picture && (source.own ? `${source.own.folder}/` : source.folder) + picture,
    app: { ...app },
  };
}

export const describePresets = (source: GameSource, device: Device, modules: Modules, set: string[]): Setup =>
  readPresets(set, readDescription(source, device, modules));
