import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { CHIPS } from "../../firmware/boards/chips.ts";
import {
  decodeBoardRecord,
  isOurBootCode,
  isProgramFile,
  RECORD_FILE,
} from "../../toolchain/formats/board-record.ts";
import {
  programFiles,
  BOOT_FILE,
  storedSize,
  totalSize,
  type BuiltFile,
} from "../../toolchain/formats/image.ts";
import { describeLeftOut } from "../../toolchain/formats/left-out.ts";
import { programRoom } from "../../toolchain/compiler/image/room.ts";
import { assemble } from "../../toolchain/compiler/image/index.ts";
import { compileContents } from "../../toolchain/compiler/index.ts";
import type { BuildOptions } from "../../toolchain/compiler/options.ts";
import { loadProfile } from "../../toolchain/profiles/load.ts";
import { fileError, UserError } from "../../toolchain/user-error.ts";

/** Files of two builds do not work together, and a boot file must never reach a Bangle.js. */
function removeEarlierBuild(folder: string): void {
  const record = join(folder, RECORD_FILE);
  const earlier = decodeBoardRecord(existsSync(record) ? readFileSync(record) : undefined);
  for (const name of readdirSync(folder).filter(
    (each) => each === RECORD_FILE || isProgramFile(each, earlier),
  )) {
    const path = join(folder, name);
    if (name !== BOOT_FILE || isOurBootCode(readFileSync(path))) rmSync(path);
  }
}

/** A game may have the name of an app that BangleApps already has. Each of ours lists the shell. */
function refuseForeignApp(folder: string): void {
  const listing = join(folder, "metadata.json");
  if (existsSync(listing) && !/"(arcade\.app\.js|[\w-]+\.shell)"/.test(readFileSync(listing, "utf8")))
    throw new UserError(
      `${folder} holds another app, and nothing was written. Give yours an id of its own, with app: { id: "..." } in description.const.ts, and a folder of that name.`,
    );
}

function writeFiles(folder: string, files: BuiltFile[]): void {
  try {
    mkdirSync(folder, { recursive: true });
    removeEarlierBuild(folder);
    for (const { name, data } of files) writeFileSync(join(folder, name), data);
  } catch (error) {
    throw fileError("write", folder, error);
  }
}

export default async function build(
  options: BuildOptions & { out: string; appLoader?: boolean },
): Promise<void> {
  const profile = loadProfile(options.board);
  if (options.appLoader && !CHIPS[profile.chip].isWatch) {
    throw new UserError(
      `The App Loader installs on a Bangle.js 2, and this build is for "${profile.title}". Give --board banglejs2, or leave out --app-loader.`,
    );
  }
  const contents = await compileContents(options, profile);
  const built = await assemble(contents, options, profile);
  const app = options.appLoader
    ? await (await import("../../toolchain/compiler/image/app-loader.ts")).appLoaderApp(contents, built)
    : undefined;
  if (app) refuseForeignApp(options.out);
  writeFiles(options.out, app?.folder ?? built.files);

  const { files } = app ?? built;
  const chip = CHIPS[profile.chip];
  const { title } = chip;
  const width = Math.max(16, ...files.map(({ name }) => name.length));
  const line = (name: string, bytes: number): string =>
    `${name.padEnd(width)}${String(bytes).padStart(7)} bytes`;
  for (const { name, data } of files) console.log(line(name, storedSize(data.length)));
  const [used, room] = [totalSize(programFiles(built)), programRoom(chip)];
  console.log(
    `${line("The program", used)} of the ${room} that the ${title} has for it (${Math.round((100 * used) / room)}%)`,
  );
  for (const warning of built.warnings) console.error(warning);
  if (built.manifest.leftOut.length) console.log(describeLeftOut(built));
  if (app && basename(resolve(options.out)) !== app.id)
    console.log(`The App Loader finds this folder only as apps/${app.id}, so move it there.`);
  if (built.ownGames.length) (await import("../own-games.ts")).reportOwnGames(built);
}
