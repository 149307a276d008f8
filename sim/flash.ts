// Makes a simulated board that has been flashed with a build.
import { Buffer } from "buffer";
import { CHIPS } from "../firmware/boards/chips.ts";
import { screenOf } from "../firmware/boards/displays.ts";
import type { Profile } from "../firmware/boards/profile.ts";
import { Board } from "./board.ts";
import { idealCalibration } from "./chips/xpt2046.ts";
import { playersNames, SAVE_LOG_FILE, type Build, type Image } from "../toolchain/formats/image.ts";
import { CALIBRATION_SLOT, encodeLog, liveRecords } from "../toolchain/formats/save-log.ts";
import type { StoredFiles } from "../toolchain/formats/storage-file.ts";
import { UserError } from "../toolchain/user-error.ts";
import type { NewRealm } from "./realm.ts";

/** Where the host keeps the player's files between runs, such as a file on disk. */
export interface Keeper {
  files: StoredFiles;
  write(files: StoredFiles): void;
}

type Flashable = Image & Partial<Pick<Build, "extraBytes" | "program">>;

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** The simulator's panel starts calibrated. */
function calibrate(files: StoredFiles, profile: Profile): void {
  const log = files.get(SAVE_LOG_FILE);
  const records = log && liveRecords(log);
  if (!records || records.some(({ slot }) => slot === CALIBRATION_SLOT)) return;
  const payload = Buffer.from(JSON.stringify(idealCalibration(screenOf(profile))));
  files.set(
    SAVE_LOG_FILE,
    encodeLog([...records, { slot: CALIBRATION_SLOT, version: 1, payload }], log.length) ?? log,
  );
}

/** A storage file may come from a board with a longer log, which would leave this one no room to roll over. */
function shortenLog(files: StoredFiles, size: number): void {
  const log = files.get(SAVE_LOG_FILE);
  const records = log && log.length > size && liveRecords(log);
  if (records) files.set(SAVE_LOG_FILE, encodeLog(records, size) ?? log);
}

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
  const board = new Board(build.profile, newRealm, seed, build.manifest.starts);
  const { files } = board.storage;
  board.storage.capacity += build.extraBytes ?? 0;
  for (const [name, data] of saved) files.set(name, Buffer.from(data));
  for (const { name, data, keepExisting } of build.files) {
    if (!keepExisting || !files.has(name)) files.set(name, Buffer.from(data));
  }
  for (const [name, text] of Object.entries(build.program?.probed?.files ?? {})) {
    const used = board.storage.used;
    files.set(name, Buffer.from(text, "latin1"));
    board.storage.capacity += board.storage.used - used;
  }
  shortenLog(files, CHIPS[build.profile.chip].saveLogBytes);
  if (build.profile.touch === "xpt2046") calibrate(files, build.profile);
  return board;
}

/** A booted board whose every write to Storage goes straight to the keeper, if there is one. */
export function startBoard(
  build: Flashable,
  newRealm: NewRealm,
  seed?: number,
  keeper?: Keeper,
  onPrint?: Board["onPrint"],
): Board {
  const board = flashedBoard(build, newRealm, seed, keeper?.files);
  board.onPrint = onPrint;
  if (board.storage.used > board.storage.capacity) {
    throw new UserError(
      `The kept picture and saves do not fit beside the games on ${build.profile.name}. Give --picture again, or another file to --storage.`,
    );
  }
  if (keeper) {
    board.storage.onChange = () => keeper.write((keeper.files = playersFiles(board, build)));
    board.storage.onChange();
  }
  board.boot();
  return board;
}
