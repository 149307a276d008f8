// The builds that a site offers.
import { existsSync } from "node:fs";
import { moduleOf, sizeName, type DisplayName } from "../../firmware/boards/displays.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import { prepareAll } from "../../toolchain/compiler/threads/index.ts";
import { buildFirmware } from "../../toolchain/compiler/index.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import type { BuildOptions } from "../../toolchain/compiler/options.ts";
import { pictureFormatOf } from "../../toolchain/compiler/image/picture/index.ts";
import { STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { asKept } from "../../toolchain/flasher/kept-panel.ts";
import { PICTURE_FILE } from "../../toolchain/formats/image.ts";
import { canSuit } from "../../toolchain/formats/setup.ts";
import type { SiteBuild } from "../../toolchain/formats/site.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { DoesNotFit, reasonOf } from "../../toolchain/user-error.ts";
import { checkRam, weighOwnGames, withNeedsOf } from "../own-games.ts";

export interface Offer {
  build: SiteBuild;
  isForPanel: boolean;
  /** With the games that `build` has no room for. */
  swapped?: SiteBuild;
}

function chosenProfiles(list: string | undefined): Profile[] {
  if (list === undefined) return STOCK_PROFILES;
  const names = existsSync(list) ? [list] : list.split(",").map((name) => name.trim());
  return [
    ...new Map(names.map((name) => loadProfile(name)).map((profile) => [profile.name, profile])).values(),
  ];
}

/** Modules that are sold with one controller often have another, which needs a program of its own. */
const LOOKALIKES: Partial<Record<string, DisplayName>> = {
  "ssd1306 128x64": "sh1106",
  "ili9341 320x240": "st7789",
  "st7789 320x240": "ili9341",
};

export function otherPanels(boards: Profile[]): Profile[] {
  return boards
    .flatMap((profile) => {
      const display = LOOKALIKES[`${profile.display} ${sizeName(moduleOf(profile))}`];
      return display ? [asKept({ ...profile, display }, STOCK_PROFILES)] : [];
    })
    .filter((panel) => !boards.some((board) => canSuit(board, panel)));
}

async function siteBuild(options: BuildOptions, profile: Profile): Promise<SiteBuild> {
  const build = await buildFirmware(options, profile);
  const games = weighOwnGames(build);
  checkRam(build, games);
  const hasPicture = build.files.some(({ name }) => name === PICTURE_FILE);
  return { ...withNeedsOf(build, games), pictureFormat: hasPicture ? pictureFormatOf(profile) : undefined };
}

/** A board that the games do not fit is left out with a warning, unless `--board` names it. */
export async function makeOffers(options: BuildOptions): Promise<Offer[]> {
  const boards = chosenProfiles(options.board);
  const profiles = [...boards, ...otherPanels(boards)];
  const offers: Offer[] = [];
  let prepared: Promise<unknown>[] = [];
  for (const [index, profile] of profiles.entries()) {
    const isForPanel = index >= boards.length;
    try {
      await prepared[index - 1];
      const build = await siteBuild(options, profile);
      const games = build.manifest.leftOut.join();
      offers.push({
        build,
        isForPanel,
        swapped: games ? await siteBuild({ ...options, games }, profile) : undefined,
      });
      if (!isForPanel) console.log(`Built ${profile.name}.`);
    } catch (error) {
      if (!(error instanceof DoesNotFit) || (options.board !== undefined && !isForPanel)) throw error;
      if (!isForPanel) console.error(`The site leaves out ${profile.name}. ${reasonOf(error)}`);
    }
    // The first build has found any mistake, and has left in the cache what all of them share.
    if (!index) prepared = prepareAll(PACKAGE_ROOT, options, profiles.slice(1));
  }
  return offers;
}
