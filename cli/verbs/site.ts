import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { digest } from "../../toolchain/compiler/cache.ts";
import { INTERFACE_VERSION } from "../../toolchain/compiler/interface.ts";
import { nameOf, readGameList } from "../../toolchain/compiler/read/game-list.ts";
import type { BuildOptions } from "../../toolchain/compiler/options.ts";
import { DEFAULT_BOARD, STOCK_PROFILES } from "../../toolchain/profiles/stock.ts";
import { encodeSiteBuild, WORKER_FILE, type Catalogue } from "../../toolchain/formats/site.ts";
import { VERSION } from "../../toolchain/paths.ts";
import { fileError, UserError } from "../../toolchain/user-error.ts";
import { chosenProfiles, makeOffers } from "../site/builds.ts";
import { readFirmware } from "../site/firmware.ts";
import { nameGames } from "../site/games.ts";
import { ASSETS, GENERATOR, siteFiles, type SiteFiles } from "../site/page.ts";

/** An earlier site is replaced. Nobody else's files are. */
function prepareFolder(folder: string): void {
  const page = join(folder, "index.html");
  const isOurs = existsSync(page) && readFileSync(page, "utf8").includes(GENERATOR);
  const inTheWay = [page, join(folder, ASSETS), join(folder, WORKER_FILE)].find(
    (path) => !isOurs && existsSync(path),
  );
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

export default async function site(
  options: BuildOptions & { out: string; firmware?: string },
): Promise<void> {
  const { out } = options;
  const listed = readGameList(options.games);
  const chips = chosenProfiles(options.board).map(({ chip }) => chip);
  const firmware = options.firmware === undefined ? undefined : readFirmware(options.firmware, chips);
  inFolder(out, () => prepareFolder(out));
  const offers = await makeOffers(options);
  if (!offers.length) throw new UserError("These games fit no board. Leave some out with --games.");
  for (const warning of offers[0].build.warnings) console.error(warning);

  const fetched: SiteFiles = new Map();
  function publish(name: string, extension: string, content: string | Uint8Array): string {
    const path = `${ASSETS}/${name}-${digest(Buffer.from(content)).slice(0, 12)}.${extension}`;
    fetched.set(path, content);
    return path;
  }
  const names = offers.map(({ build }) => build.profile.name);
  const catalogue: Catalogue = {
    version: VERSION,
    interfaceVersion: INTERFACE_VERSION,
    folders: Object.fromEntries(
      listed?.flatMap(({ id, own }) => (own ? [[id, `./${nameOf(id)}`]] : [])) ?? [],
    ),
    firstBoard: options.board === undefined && names.includes(DEFAULT_BOARD) ? DEFAULT_BOARD : names[0],
    entries: offers.map(({ build, isForPanel }) => ({
      profile: build.profile,
      path: publish("board", "json", encodeSiteBuild(build)),
      isForPanel,
    })),
    stockProfiles: STOCK_PROFILES,
    firmware: firmware && {
      archives: Object.fromEntries(
        [...firmware.archives].map(([chip, zip]) => [chip, publish("espruino", "zip", zip)]),
      ),
      notice: publish("espruino-licence", "txt", firmware.notice),
    },
  };
  const files = await siteFiles(catalogue, nameGames(offers[0].build), fetched);

  inFolder(out, () => {
    rmSync(join(out, ASSETS), { recursive: true, force: true });
    for (const [path, content] of files) {
      mkdirSync(dirname(join(out, path)), { recursive: true });
      writeFileSync(join(out, path), content);
    }
  });
  console.log(
    `Wrote the site to ${out}. Put that folder on any web host: a browser will not run it from the disk.`,
  );
}
