import { Buffer } from "buffer";
import { decodeBoardRecord, RECORD_FILE } from "../formats/board-record.ts";
import { RADIOS_FILE, SAVE_LOG_FILE, type BuiltFile, type Image } from "../formats/image.ts";
import type { SaveRecord } from "../formats/save-log.ts";
import { spareLog, storedRecords, type StoredSaves } from "../formats/stored-saves.ts";
import { planBluetooth, switchBluetooth, type RadioChoice } from "./bluetooth.ts";
import type { Board } from "./board.ts";
import { namesToSurvey, planFlash, unfinishedMark, type Plan } from "./plan.ts";
import {
  logAtBoot,
  readSaves,
  rewriteLog,
  roomToRewrite,
  withoutHistory,
  writeLogAndDropSpare,
} from "./save-log.ts";
import { checkChip } from "./requirements.ts";
import { settleFiles } from "./start.ts";
import { storageFull } from "./storage.ts";

export interface InstallOptions {
  eraseSaves?: boolean;
  /** Skips the checks of the chip and its RAM. */
  force?: boolean;
  radios?: RadioChoice;
}

/** What the flasher is about to do, for its host to put into its own words. */
export type News = "switchingBluetoothOff" | "switchingBluetoothOn";

export interface Progress {
  start(totalBytes: number, sentBytes: number): void;
  increment(bytes: number, payload: { name: string }): void;
}

/** What the command line or a web page does for the flasher, which never talks to a person itself. */
export interface Host {
  /** Rejects unless the user agrees to `action`, which is a phrase such as "erase them". */
  confirm(situation: string, action: string): Promise<void>;
  /** Gets the saves before anything on the board changes, to keep somewhere safe until the flash is done. */
  keepCopy(records: SaveRecord[]): void;
  tell(news: News): void;
  progress: Progress;
}

interface CheckedPlan extends Plan {
  /** The saves that are kept, and the log that will hold them. */
  saves: StoredSaves;
  log: Buffer;
}

async function checkedPlan(
  { storage, isBangle }: Board,
  image: Image,
  eraseSaves?: boolean,
): Promise<CheckedPlan> {
  const blank = image.files.find(({ name }) => name === SAVE_LOG_FILE)?.data;
  if (!blank) throw new Error("The build has no save log.");
  const record = decodeBoardRecord(await storage.read(RECORD_FILE));
  const names = namesToSurvey(image.manifest, record);
  const plan = planFlash(image, await storage.survey(names), {
    isBangle,
    eraseSaves,
    record,
    order: await storage.order(names),
  });
  const saves = eraseSaves ? {} : await readSaves(storage);
  const room = (await storage.room()) + plan.freedBytes;
  const neededWith = (log: Buffer): number =>
    plan.neededBytes + (plan.movesLog ? roomToRewrite(saves, log) : 0);

  // The log is copied byte for byte if there is room, so that the player still hears of any damage in it.
  const whole = logAtBoot(saves, blank);
  const log = neededWith(whole) <= room ? whole : withoutHistory(whole);
  if (neededWith(log) > room) throw storageFull(neededWith(log), room);
  return { ...plan, saves, log };
}

function withRadiosKept({ files, manifest, ...rest }: Image): Image {
  return {
    ...rest,
    files: [...files, { name: RADIOS_FILE, data: Buffer.from("keep") }],
    manifest: { ...manifest, roles: { ...manifest.roles, [RADIOS_FILE]: "program" } },
  };
}

/** Puts the image on the board and leaves it stopped. Returns the files that were written, except the log. */
export async function install(
  board: Board,
  built: Image,
  options: InstallOptions,
  host: Host,
): Promise<BuiltFile[]> {
  const { eraseSaves, force, radios = "close" } = options;
  const { confirm, keepCopy, progress } = host;
  const { prompt, storage } = board;
  const image = board.chip?.radios && radios !== "close" ? withRadiosKept(built) : built;
  if (!force) checkChip(board, image.manifest.needs.chip, image.profile.name);
  const bluetooth = await planBluetooth(board, image, options, host);
  const { roles } = image.manifest;
  const { foreign, inTheWay } = await checkedPlan(board, image, eraseSaves);
  if (foreign.length) {
    await confirm(`The board starts another program (${foreign.join(", ")})`, "replace that program");
  }
  if (inTheWay.length) {
    await confirm(
      `The board has other files with the names that this build uses (${inTheWay.join(", ")})`,
      "replace those files",
    );
  }
  if (eraseSaves) {
    await confirm("Erasing the saves removes every setting, best score and unfinished game", "erase them");
  }

  // A game may save as it stops, so the plan is made again.
  await prompt.restart("reset()");
  keepCopy((!eraseSaves && storedRecords(await readSaves(storage))) || []);
  if (bluetooth) await switchBluetooth(board, image, bluetooth, force, host);
  const { erase, write, neededBytes, movesLog, saves, log } = await checkedPlan(board, image, eraseSaves);
  for (const name of erase) await storage.erase(name);
  // A `.bootrst` survives a reset, and must not run on from flash that is about to be reused.
  if (foreign.length) await prompt.restart("reset()");
  await storage.makeRoom(neededBytes);

  const totalBytes = write.reduce((sum, { data }) => sum + data.length, 0);
  if (totalBytes) progress.start(totalBytes, 0);
  async function send({ name, data }: BuiltFile): Promise<void> {
    if (roles[name] === "player") await storage.write(unfinishedMark(name), Buffer.from("1"));
    await storage.write(name, data, (bytes) => progress.increment(bytes, { name }));
    if (roles[name] === "player") await storage.erase(unfinishedMark(name));
  }

  // A launcher must lie before the log, yet start nothing until every file is in its final place.
  const launchers = write.filter(({ name }) => roles[name] === "launcher");
  for (const file of write) if (!launchers.includes(file)) await send(file);
  for (const { name, data } of launchers) await storage.reserve(name, data.length);
  if (spareLog(saves)) await writeLogAndDropSpare(storage, log);
  else if (movesLog) await rewriteLog(storage, log);
  await settleFiles(board);
  for (const file of launchers) await send(file);
  return write;
}
