import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../../toolchain/compiler/cache.ts";
import { nameOf, readGameList } from "../../toolchain/compiler/read/game-list.ts";
import type { BuildOptions } from "../../toolchain/compiler/options.ts";
import { DEFAULT_BOARD, STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { headersIn } from "../../toolchain/formats/cartridge.ts";
import {
  encodeSiteBuild,
  type GameSet,
  type SiteBuild,
  type SiteEntry,
} from "../../toolchain/formats/site.ts";
import { VERSION } from "../../toolchain/paths.ts";
import { fileError, UserError } from "../../toolchain/user-error.ts";
import { makeOffers } from "../site/builds.ts";
import { keysOfGames } from "../site/games.ts";
import { ASSETS, GENERATOR, pageFiles } from "../site/page.ts";

/** An earlier site is replaced. Nobody else's files are. */
function prepareFolder(folder: string): void {
  const page = join(folder, "index.html");
  const isOurs = existsSync(page) && readFileSync(page, "utf8").includes(GENERATOR);
  const inTheWay = [page, join(folder, ASSETS)].find((path) => !isOurs && existsSync(path));
  if (inTheWay)
    throw new UserError(
      `${inTheWay} is not from an earlier site, and would be replaced. Move it away, or give another folder to --out.`,
    );
  mkdirSync(folder, { recursive: true });
}

function inFolder(folder: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw fileError("write", folder, error);
  }
}

export default async function site(options: BuildOptions & { out: string }): Promise<void> {
  const { out } = options;
  const listed = readGameList(options.games);
  inFolder(out, () => prepareFolder(out));
  const offers = await makeOffers(options);
  if (!offers.length) throw new UserError("These games fit no board. Leave some out with --games.");
  for (const warning of offers[0].build.warnings) console.error(warning);

  const builds = new Map<string, string>();
  function publish(build: SiteBuild, games?: string): GameSet {
    const text = encodeSiteBuild(build);
    const path = `${ASSETS}/board-${digest(text).slice(0, 12)}.json`;
    builds.set(path, text);
    const titles = headersIn(build.files).map(({ title }) => title);
    return { path, games, titles, keys: keysOfGames(build), takesPictures: !!build.pictureFormat };
  }
  const entries = offers.map(({ build, isForPanel, swapped }): SiteEntry => {
    const usual = publish(build);
    const sets = swapped && [usual, publish(swapped, build.manifest.leftOut.join())];
    return { ...usual, profile: build.profile, isForPanel, sets };
  });
  const names = offers.map(({ build }) => build.profile.name);
  const page = await pageFiles({
    version: VERSION,
    games: listed?.map(({ id, own }) => (own ? `./${nameOf(id)}` : id)).join(),
    firstBoard: options.board === undefined && names.includes(DEFAULT_BOARD) ? DEFAULT_BOARD : names[0],
    entries,
    stockProfiles: STOCK_PROFILES,
  });

  inFolder(out, () => {
    // The page is written first, so that the folder is known to be ours even if this is cut short.
    writeFileSync(join(out, "index.html"), page.get("index.html") ?? "");
    rmSync(join(out, ASSETS), { recursive: true, force: true });
    mkdirSync(join(out, ASSETS));
    for (const [path, content] of [...page, ...builds]) writeFileSync(join(out, path), content);
  });
  console.log(
    `Wrote the site to ${out}. Put that folder on any web host: a browser will not run it from the disk.`,
  );
}
