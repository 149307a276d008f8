// The builds that a site offers.
import { existsSync } from "node:fs";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { moduleOf, sizeName, type DisplayName } from "../../firmware/boards/displays.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import { prepareAll } from "../../toolchain/compiler/threads/index.ts";
import { assemble } from "../../toolchain/compiler/image/index.ts";
import { programRoom } from "../../toolchain/compiler/image/room.ts";
import { compileContents } from "../../toolchain/compiler/index.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import type { BuildOptions } from "../../toolchain/compiler/options.ts";
import { pictureFormatOf } from "../../toolchain/compiler/image/picture/index.ts";
import { STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { asKept } from "../../toolchain/flasher/kept-panel.ts";
import { headersIn } from "../../toolchain/formats/cartridge.ts";
import { canSuit } from "../../toolchain/formats/setup.ts";
import type { SiteBuild } from "../../toolchain/formats/site.ts";
import { PACKAGE_ROOT } from "../../toolchain/paths.ts";
import { DoesNotFit, reasonOf } from "../../toolchain/user-error.ts";
import { checkRam, weighOwnGames, withNeedsOf } from "../own-games.ts";
import { describeGames } from "./games.ts";

export interface Offer {
  build: SiteBuild;
  isForPanel: boolean;
}

export function chosenProfiles(list: string | undefined): Profile[] {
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

async function buildOf(options: BuildOptions, profile: Profile, isUsual: boolean): Promise<SiteBuild> {
  const contents = await compileContents(options, profile);
  const build = await assemble(contents, options, profile);
  const weighed = weighOwnGames(build);
  checkRam(build, weighed);
  const pictured = contents.cartridges.flatMap(({ picture, source }) => (picture ? [source.id] : []));
  return {
    ...withNeedsOf(build, weighed),
    games: describeGames(build, pictured, isUsual),
    roomBytes: programRoom(CHIPS[profile.chip]),
    pictureFormat: pictureFormatOf(profile),
  };
}

/** The usual build, with the games that it has no room for added one by one. */
async function siteBuild(options: BuildOptions, profile: Profile): Promise<SiteBuild> {
  const build = await buildOf(options, profile, true);
  for (const id of build.manifest.leftOut) {
    const { files, games, scripts, manifest } = await buildOf({ ...options, games: id }, profile, false);
    build.files.push(...files.filter(({ name }) => !build.files.some((file) => file.name === name)));
    build.games.push(...games);
    Object.assign(build.scripts, scripts);
    Object.assign(build.manifest.roles, manifest.roles);
  }
  const places = new Map(headersIn(build.files).map(({ id, place }) => [id, place]));
  build.games.sort((one, other) => (places.get(one.id) ?? 0) - (places.get(other.id) ?? 0));
  return build;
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
      offers.push({ build: await siteBuild(options, profile), isForPanel });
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
