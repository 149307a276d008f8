// Makes a simulated board that has been flashed with a build.
import { Buffer } from "buffer";
import { CHIPS } from "../firmware/boards/chips.ts";
import { screenOf } from "../firmware/boards/displays.ts";
import type { Profile } from "../firmware/boards/profile.ts";
import { Board } from "./board.ts";
import { idealCalibration } from "./chips/xpt2046.ts";
import { CALIBRATION, SHELL_ID } from "../src/shell/saves/format/parts.const.ts";
import {
  namesWithRole,
  programFiles,
  type Build,
  type Image,
  type Manifest,
} from "../toolchain/formats/image.ts";
import { encodePage } from "../toolchain/formats/program-page.ts";
import { isCalibration } from "../toolchain/formats/saves/half.ts";
import { readSaves, replaceSaves, SAVE_FILES, suitsChip } from "../toolchain/formats/saves/stored.ts";
import type { StoredFiles } from "../toolchain/formats/storage-file.ts";
import { UserError } from "../toolchain/user-error.ts";
import type { NewRealm } from "./realm.ts";

/** Where the host keeps the player's files between runs, such as a file on disk. */
export interface Keeper {
  files: StoredFiles;
  write(files: StoredFiles): void;
}

type Flashable = Image & Partial<Pick<Build, "scripts">>;

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** Gives the saves this release's form and this board's size. Any that cannot be read are left alone. */
function settleSaves(files: StoredFiles, profile: Profile): void {
  const chip = CHIPS[profile.chip];
  const saves = readSaves(files);
  // The simulator's panel starts calibrated.
  if (saves && profile.touch === "xpt2046" && !saves.some(isCalibration)) {
    const payload = Buffer.from(JSON.stringify(idealCalibration(screenOf(profile))));
    replaceSaves(files, [...saves, { game: SHELL_ID, part: CALIBRATION, payload }], chip);
  } else if (saves && !suitsChip(files, chip)) replaceSaves(files, saves, chip);
}

/** The files that belong to the player, and are kept from one flash to the next. */
export const playersNames = (manifest: Manifest): string[] => [
  ...SAVE_FILES,
  ...namesWithRole(manifest, "player"),
];

/** The files to keep between runs. A player's file that is still the image's default is not worth keeping. */
export function playersFiles(board: Board, { manifest, files }: Image): StoredFiles {
  const names = playersNames(manifest);
  const defaults = files.filter(
    ({ name, keepExisting }) => keepExisting && manifest.roles[name] === "player",
  );
  const isDefault = (name: string, data: Buffer): boolean =>
    defaults.some((file) => file.name === name && file.data.equals(data));
  return new Map(
    [...board.storage.files].filter(([name, data]) => names.includes(name) && !isDefault(name, data)),
  );
}

/** A board that holds the image and has not booted yet. As in a real flash, the player's `saved` files stay. */
export function flashedBoard(
  build: Flashable,
  newRealm: NewRealm,
  seed = randomSeed(),
  saved: StoredFiles = new Map(),
): Board {
  const board = new Board(build.profile, newRealm, seed, build.manifest.starts, build.scripts);
  const { files } = board.storage;
  const { programPage } = CHIPS[build.profile.chip];
  const inPage = programPage ? programFiles(build) : [];
  if (programPage) board.flash.programPage = encodePage(inPage, programPage.bytes);
  for (const [name, data] of saved) files.set(name, Buffer.from(data));
  for (const { name, data, keepExisting } of build.files.filter((file) => !inPage.includes(file))) {
    if (!keepExisting || !files.has(name)) files.set(name, Buffer.from(data));
  }
  settleSaves(files, build.profile);
  return board;
}

/** A booted board whose every write to Storage goes straight to the keeper, if there is one. `prepare` gets it before the boot. */
export function startBoard(
  build: Flashable,
  newRealm: NewRealm,
  seed?: number,
  keeper?: Keeper,
  prepare?: (board: Board) => void,
): Board {
  const board = flashedBoard(build, newRealm, seed, keeper?.files);
  prepare?.(board);
  if (board.storage.used > board.storage.capacity) {
    throw new UserError(
      `The kept picture does not fit beside the games on ${build.profile.name}. Give --picture again, or another file to --storage.`,
    );
  }
  if (keeper) {
    board.storage.onChange = () => keeper.write((keeper.files = playersFiles(board, build)));
    board.storage.onChange();
  }
  board.boot();
  return board;
}
