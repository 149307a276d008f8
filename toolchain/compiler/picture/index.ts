// Makes the picture file. sharp is slow to load, so it is loaded only when the cache has no answer.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { CHIPS } from "../../../firmware/boards/chips.ts";
import { screenOf } from "../../../firmware/boards/displays.ts";
import { cached, digest, digestFolders } from "../cache.ts";
import { PICTURE_FILE, totalSize, type Build, type BuiltFile } from "../../formats/image.ts";
import { PACKAGE_ROOT } from "../../paths.ts";
import { fileError, UserError } from "../../user-error.ts";
import { chooseFormat, encode, KIND_BYTES, type Format } from "../../formats/picture.ts";

/** `--picture default` puts the game's own picture back. */
const OUR_PICTURE = "default";
const MOST_MEGABYTES = 100;
export const MOST_PICTURE_BYTES = MOST_MEGABYTES * 1e6;
/** Left free for the boot file, and the spare copy that a roll-over of the saves writes. Tables of records make that longer. */
const SPARE_BYTES = { plain: 2200, withTables: 3200 };

/** The board, and the files that share its Storage with the picture. */
type Setting = Pick<Build, "profile" | "files" | "program">;

function checkLength(length: number, name: string): void {
  if (!length) throw new UserError(`${name} is empty; save or copy it again.`);
  if (length > MOST_PICTURE_BYTES)
    throw new UserError(`${name} is larger than ${MOST_MEGABYTES} MB; save a smaller copy.`);
}

function roomLeft({ profile, files, program }: Setting): number {
  const spare = program.hasExtras ? SPARE_BYTES.withTables : SPARE_BYTES.plain;
  return (
    CHIPS[profile.chip].storageBytes - spare - totalSize(files.filter(({ name }) => name !== PICTURE_FILE))
  );
}

export const pictureFormatOf = (setting: Setting): Format =>
  chooseFormat(screenOf(setting.profile), roomLeft(setting));

/** The Storage file for a picture's bytes. `name` is what an error calls the picture. */
export async function convertPicture(bytes: Buffer, name: string, setting: Setting): Promise<BuiltFile> {
  checkLength(bytes.length, name);
  const format = pictureFormatOf(setting);
  const converter = digestFolders(PACKAGE_ROOT, "toolchain");
  const data = await cached(digest(converter, JSON.stringify(format), bytes), async () => {
    const [{ decode }, { reduce }] = await Promise.all([import("./decode.ts"), import("./reduce.ts")]);
    return encode(format, await reduce(await decode(bytes, name, format), format));
  });
  return { name: PICTURE_FILE, data };
}

function readPicture(path: string): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) checkLength(stats.size, path);
    return readFileSync(path);
  } catch (error) {
    throw fileError("read", path, error);
  }
}

/** The player's picture; or without a path the game's own, which never replaces one that the board has. */
export async function loadPicture(
  path: string | undefined,
  defaultPicture: string,
  setting: Setting,
): Promise<BuiltFile> {
  const source =
    (path === OUR_PICTURE && !existsSync(path) ? undefined : path) ?? join(PACKAGE_ROOT, defaultPicture);
  return {
    ...(await convertPicture(readPicture(source), source, setting)),
    keepExisting: path === undefined,
    kindBytes: KIND_BYTES,
  };
}
