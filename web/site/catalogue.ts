// The builds that this site offers. Each is fetched when it is first wanted.
import {
  decodeSiteBuild,
  type Catalogue,
  type GameSet,
  type SiteBuild,
  type SiteEntry,
} from "../../toolchain/formats/site.ts";
import { UserError } from "../../toolchain/user-error.ts";
import { recall, remember } from "./store.ts";

/** `site` writes its value into the bundle. */
declare const SITE_CATALOGUE: Catalogue;

export const CATALOGUE = SITE_CATALOGUE;
export const BOARDS = CATALOGUE.entries.filter(({ isForPanel }) => !isForPanel);

export const findBoard = (name?: string | null): SiteEntry | undefined =>
  BOARDS.find(({ profile }) => profile.name === name);

/** By board, for a browser that stores nothing. */
const swaps = new Map<string, string>();

/** Undefined for a board that holds all the games at once. */
export function chosenSet({ profile, sets }: SiteEntry): GameSet | undefined {
  const games = swaps.get(profile.name) ?? recall(`games ${profile.name}`);
  return sets?.find((set) => set.games === games) ?? sets?.[0];
}

/** The choice holds for playing and for installing. */
export function chooseSet({ profile }: SiteEntry, { games = "" }: GameSet): void {
  swaps.set(profile.name, games);
  remember(`games ${profile.name}`, games);
}

const loaded = new Map<string, SiteBuild>();

export async function loadBuild(entry: SiteEntry, set = chosenSet(entry)): Promise<SiteBuild> {
  const { path } = set ?? entry;
  try {
    const build = loaded.get(path) ?? decodeSiteBuild(await (await fetch(path)).text());
    loaded.set(path, build);
    return build;
  } catch {
    throw new UserError(
      `The games for ${entry.profile.name} could not be loaded. Check your connection, then reload this page.`,
    );
  }
}
