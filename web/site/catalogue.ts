// The builds that this site offers. Each is fetched when it is first wanted.
import {
  decodeSiteBuild,
  type Catalogue,
  type SiteBuild,
  type SiteEntry,
} from "../../toolchain/formats/site.ts";
import { UserError } from "../../toolchain/user-error.ts";

/** `site` writes its value into the bundle. */
declare const SITE_CATALOGUE: Catalogue;

export const CATALOGUE = SITE_CATALOGUE;
export const BOARDS = CATALOGUE.entries.filter(({ isForPanel }) => !isForPanel);

export const findBoard = (name?: string | null): SiteEntry | undefined =>
  BOARDS.find(({ profile }) => profile.name === name);

const loaded = new Map<string, SiteBuild>();

export async function loadBuild({ path, profile }: SiteEntry): Promise<SiteBuild> {
  try {
    const build = loaded.get(path) ?? decodeSiteBuild(await (await fetch(path)).text());
    loaded.set(path, build);
    return build;
  } catch {
    throw new UserError(
      `The games for ${profile.name} could not be loaded. Check your connection, then reload this page.`,
    );
  }
}
