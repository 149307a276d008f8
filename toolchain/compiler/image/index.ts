// Puts the compiled files together with those that are not code, and says what each is.
import { isDeepStrictEqual } from "node:util";
import { CHIPS } from "../../../firmware/boards/chips.ts";
import { screenKindOf } from "../../../firmware/boards/displays.ts";
import type { Profile } from "../../../firmware/boards/profile.ts";
import {
  BOOT_CODE,
  BOOT_FILE,
  PICTURE_FILE,
  SHELL_FILE,
  type Build,
  type BuiltFile,
  type Manifest,
} from "../../formats/image.ts";
import { withOwnPaths } from "../../formats/locate.ts";
import { pageBootCode } from "../../formats/program-page.ts";
import type { BuildOptions } from "../options.ts";
import { STOCK_PROFILES } from "../../profiles/stock.ts";
import type { Workshop } from "../workshop.ts";
import { ARCADE, bangleAppFiles, infoFile } from "./bangle-app.ts";
import { partsOf, programOf, type Contents } from "./choose.ts";
import { loadPicture } from "./picture/index.ts";
import { checkFit } from "./room.ts";

export { chooseContents, partsOf, type Contents } from "./choose.ts";

function makeManifest(profile: Profile, files: BuiltFile[], leftOut: string[]): Manifest {
  // The picture is listed whether or not the build carries one, so that a flash keeps the player's.
  const roles: Manifest["roles"] = { [SHELL_FILE]: "starter", [PICTURE_FILE]: "player" };
  for (const { name } of files)
    roles[name] ??= [BOOT_FILE, infoFile(ARCADE)].includes(name) ? "launcher" : "program";
  const { chip } = profile;
  return {
    roles,
    starts: BOOT_FILE in roles ? BOOT_FILE : SHELL_FILE,
    needs: { chip, freeBlocks: CHIPS[chip].neededBlocks[screenKindOf(profile)] },
    leftOut,
    stockProfile: STOCK_PROFILES.find((stock) => isDeepStrictEqual(stock, profile))?.name,
  };
}

export async function assemble(
  contents: Contents & { workshop: Workshop },
  { picture, keptFiles = [] }: BuildOptions,
  profile: Profile,
): Promise<Build> {
  const chip = CHIPS[profile.chip];
  const files = [...keptFiles, ...programOf(contents)];
  checkFit(files, chip);
  const pictured = contents.cartridges.find((game) => game.picture);
  if (pictured) files.push(await loadPicture(picture, pictured, profile));
  const bootCode = chip.programPage ? pageBootCode(chip.programPage.address) : BOOT_CODE;
  files.push(
    ...(chip.isWatch ? bangleAppFiles(ARCADE, files) : [{ name: BOOT_FILE, data: Buffer.from(bootCode) }]),
  );
  const ownGames = contents.cartridges.flatMap(({ source }) => source.own ?? []);
  return {
    profile,
    manifest: makeManifest(profile, files, contents.leftOut),
    files,
    scripts: Object.fromEntries(partsOf(contents).map(({ seal, script }) => [seal, script])),
    ownGames,
    warnings: (await contents.workshop.warnings()).map((warning) => withOwnPaths(warning, ownGames)),
  };
}
