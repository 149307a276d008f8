// Makes a simulated board that has been flashed with a build.
import { randomInt } from "node:crypto";
import { CHIPS } from "../firmware/boards/profile.ts";
import { Board } from "./board.ts";
import { IDEAL_CALIBRATION } from "./chips/xpt2046.ts";
import { PICTURE_FILE, SAVE_LOG_FILE, SAVE_SPARE_FILE, type Build } from "../toolchain/formats/image.ts";
import { locateInStack } from "../toolchain/compiler/locate.ts";
import { CALIBRATION_SLOT, encodeLog, liveRecords } from "../toolchain/formats/save-log.ts";
import type { StorageFile, StoredFiles } from "../cli/storage-file.ts";
import { UserError } from "../toolchain/user-error.ts";

/** The simulator's panel starts calibrated. */
function calibrate(files: StoredFiles): void {
  const log = files.get(SAVE_LOG_FILE);
  const records = log && liveRecords(log);
  if (!records || records.some(({ slot }) => slot === CALIBRATION_SLOT)) return;
  const payload = Buffer.from(JSON.stringify(IDEAL_CALIBRATION));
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

/** What belongs to the player, and so is kept between runs. The program is flashed afresh each time. */
export const PLAYERS_FILES = [SAVE_LOG_FILE, SAVE_SPARE_FILE, PICTURE_FILE];

export function playersFiles(board: Board, build: Build): StoredFiles {
  const isDefault = (name: string, data: Buffer): boolean =>
    name === PICTURE_FILE && build.files.some((file) => file.keepExisting && file.data.equals(data));
  return new Map(
    [...board.storage.files].filter(([name, data]) => PLAYERS_FILES.includes(name) && !isDefault(name, data)),
  );
}

/** Not yet booted. As in flashing, the player's files stay. */
export function flashedBoard(build: Build, seed = randomInt(2 ** 32), saved: StoredFiles = new Map()): Board {
  const board = new Board(build.profile, seed);
  const { files } = board.storage;
  board.storage.capacity += build.extraBytes ?? 0;
  for (const [name, data] of saved) files.set(name, Buffer.from(data));
  for (const { name, data, keepExisting } of build.files) {
    if (!keepExisting || !files.has(name)) files.set(name, Buffer.from(data));
  }
  shortenLog(files, CHIPS[build.profile.chip].saveLogBytes);
  if (build.profile.touch === "xpt2046") calibrate(files);
  return board;
}

/** A booted board whose every write to Storage goes straight to the file, if there is one. */
export function startBoard(build: Build, seed?: number, file?: StorageFile): Board {
  const board = flashedBoard(build, seed, file?.files);
  if (board.storage.used > board.storage.capacity) {
    throw new UserError(
      `The kept picture and saves do not fit beside the games on ${build.profile.name}. Give --picture again, or another file to --storage.`,
    );
  }
  if (file) {
    board.storage.onChange = () => file.write((file.files = playersFiles(board, build)));
    board.storage.onChange();
  }
  board.boot();
  return board;
}

/** As "src/games/tetris/index.ts:12: TypeError: ...". */
export function describeFault(fault: Error, build: Build): string {
  const place = locateInStack(build.program, fault.stack ?? "");
  return place ? `${place}: ${fault.message}` : fault.message;
}
