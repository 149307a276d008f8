import { CHIPS } from "../../firmware/boards/chips.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import { keyOf, type BuildOptions } from "./options.ts";
import { PACKAGE_ROOT } from "../paths.ts";
import { loadPicture } from "./picture/index.ts";
import { emptyLog } from "../formats/save-log.ts";
import { DoesNotFit } from "../user-error.ts";
import { bangleAppFiles } from "./bangle-app.ts";
import { cached, digest } from "./cache.ts";
import {
  BOOT_CODE,
  BOOT_FILE,
  SAVE_LOG_FILE,
  totalSize,
  type Build,
  type BuiltFile,
  type Program,
} from "../formats/image.ts";
import { encodeBoardRecord, listedFiles } from "../formats/board-record.ts";
import { withInputs } from "./inputs.ts";
import { makeManifest } from "./manifest.ts";

/** What a roll-over of the saves needs beside the files. The stock builds are tested to leave enough. */
const ROLL_OVER_BYTES = 1900;

/** `root` holds the src/ and firmware/ to build. */
export async function buildFirmware(
  options: BuildOptions,
  profile: Profile,
  root = PACKAGE_ROOT,
): Promise<Build> {
  const program = await withInputs(root, options, (inputs) =>
    cached(digest(inputs.sourceKey, keyOf(options, profile)), async () =>
      (await import("./program.ts")).makeProgram(inputs, options, profile),
    ),
  );
  return completeBuild(program, options, profile);
}

const largest = (files: BuiltFile[]): string =>
  files
    .toSorted((a, b) => b.data.length - a.data.length)
    .slice(0, 4)
    .map(({ name, data }) => `${name} (${data.length})`)
    .join(", ");

/** Adds the manifest and the files that are not code, and checks that all of them fit. */
export async function completeBuild(
  program: Program,
  options: BuildOptions,
  profile: Profile,
): Promise<Build> {
  const chip = CHIPS[profile.chip];
  const files: BuiltFile[] = Object.entries(program.files).map(([name, text]) => ({
    name,
    data: Buffer.from(text, "latin1"),
  }));
  // The log comes last, because a roll-over rewrites it, and compacting Storage moves only what comes after it.
  const log = { name: SAVE_LOG_FILE, data: emptyLog(chip.saveLogBytes), keepExisting: true };
  if (program.defaultPicture)
    files.push(
      await loadPicture(options.picture, program.defaultPicture, {
        profile,
        program,
        files: [...files, log],
      }),
    );
  files.push(log);
  files.push(...(chip.isWatch ? bangleAppFiles(files) : [{ name: BOOT_FILE, data: Buffer.from(BOOT_CODE) }]));
  const manifest = makeManifest(profile, files);
  // The flasher adds the record itself. Files that it must list keep it with them however they are installed.
  if (listedFiles(manifest).length) files.unshift(encodeBoardRecord(manifest));

  const spare = program.ownGames.length ? ROLL_OVER_BYTES : 0;
  if (totalSize(files) + spare > chip.storageBytes) {
    throw new DoesNotFit(
      `The build takes ${totalSize(files)} bytes, and the ${chip.title} has ${chip.storageBytes} of Storage${spare ? `, of which the saves need ${spare} free` : ""}. Its largest files are ${largest(files)}. Leave a game out with --games${spare ? ", or make yours smaller" : ""}.`,
    );
  }
  return { profile, manifest, files, program };
}
