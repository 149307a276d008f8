// Makes the picture file. sharp is slow to load, so it is loaded only when the cache has no answer.
import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { CHIPS } from "../../../../firmware/boards/chips.ts";
import { screenOf } from "../../../../firmware/boards/displays.ts";
import type { Profile } from "../../../../firmware/boards/profile.ts";
import type { Cartridge } from "../../workshop.ts";
import { cached, digest, digestBuildCode } from "../../cache.ts";
import { PICTURE_FILE, type BuiltFile } from "../../../formats/image.ts";
import { PACKAGE_ROOT } from "../../../paths.ts";
import { fileError, UserError } from "../../../user-error.ts";
import { chooseFormat, encode, KIND_BYTES, type Format } from "../../../formats/picture.ts";

/** `--picture default` puts the game's own picture back. */
const OUR_PICTURE = "default";
const MOST_MEGABYTES = 100;
export const MOST_PICTURE_BYTES = MOST_MEGABYTES * 1e6;

function checkLength(length: number, name: string): void {
  if (!length) throw new UserError(`${name} is empty; save or copy it again.`);
  if (length > MOST_PICTURE_BYTES)
    throw new UserError(`${name} is larger than ${MOST_MEGABYTES} MB; save a smaller copy.`);
}

export const pictureFormatOf = (profile: Profile): Format =>
  chooseFormat(screenOf(profile), CHIPS[profile.chip].pictureBytes);

/** The Storage file for a picture's bytes. `name` is what an error calls the picture. */
export async function convertPicture(bytes: Buffer, name: string, profile: Profile): Promise<BuiltFile> {
  checkLength(bytes.length, name);
  const format = pictureFormatOf(profile);
  const data = await cached(digest(digestBuildCode(), JSON.stringify(format), bytes), async () => {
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
  game: Cartridge,
  profile: Profile,
): Promise<BuiltFile> {
  const source =
    (path === OUR_PICTURE && !existsSync(path) ? undefined : path) ??
    resolve(game.source.own ? "" : PACKAGE_ROOT, game.picture ?? "");
  return {
    ...(await convertPicture(readPicture(source), source, profile)),
    keepExisting: path === undefined,
    kindBytes: KIND_BYTES,
  };
}
