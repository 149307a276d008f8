// The builds that this site offers. Each is fetched when it is first wanted.
import { Buffer } from "buffer";
import { fits, withGames } from "../../toolchain/formats/game-choice.ts";
import {
  decodeSiteBuild,
  type Catalogue,
  type SiteBuild,
  type SiteEntry,
} from "../../toolchain/formats/site.ts";
import { UserError } from "../../toolchain/user-error.ts";
import { recallChoice, rememberChoice } from "../store.ts";

/** `site` writes its value into the bundle. */
declare const SITE_CATALOGUE: Catalogue;

export const CATALOGUE = SITE_CATALOGUE;
export const BOARDS = CATALOGUE.entries.filter(({ isForPanel }) => !isForPanel);

export const findBoard = (name?: string | null): SiteEntry | undefined =>
  BOARDS.find(({ profile }) => profile.name === name);

/** By board, for a browser that stores nothing. */
const chosen = new Map<string, string>();

/** The ids of the games that the player has on this board. A later version may have less room for an earlier choice. */
export function chosenGames(build: SiteBuild): string[] {
  const { name } = build.profile;
  const wanted = (chosen.get(name) ?? recallChoice(`games ${name}`))?.split(",");
  const ids = build.games
    .filter(({ id }) => wanted?.includes(id))
    .reduce<string[]>((some, { id }) => (fits(withGames(build, [...some, id])) ? [...some, id] : some), []);
  return ids.length ? ids : build.games.flatMap(({ id, isUsual }) => (isUsual ? [id] : []));
}

export function chooseGames({ profile }: SiteEntry, ids: string[]): void {
  chosen.set(profile.name, ids.join());
  rememberChoice(`games ${profile.name}`, ids.join());
}

const notLoaded = (what: string): UserError =>
  new UserError(`${what} could not be loaded. Check your connection, then reload this page.`);

/** `what` is what an error calls the file. */
export async function fetchBytes(path: string, what: string): Promise<Buffer> {
  const bytes = await fetch(path)
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  if (!bytes) throw notLoaded(what);
  return Buffer.from(bytes);
}

const loaded = new Map<string, SiteBuild>();

export async function loadBuild({ path, profile }: SiteEntry): Promise<SiteBuild> {
  const what = `The games for ${profile.title}`;
  try {
    const build = loaded.get(path) ?? decodeSiteBuild(String(await fetchBytes(path, what)));
    loaded.set(path, build);
    return build;
  } catch {
    // Some hosts give their front page for a file that they lack.
    throw notLoaded(what);
  }
}
