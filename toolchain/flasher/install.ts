import { confirm } from "../../cli/ask.ts";
import { SAVE_LOG_FILE, type BuiltFile } from "../formats/image.ts";
import { spareLog, storedRecords, type StoredSaves } from "../formats/stored-saves.ts";
import type { Board } from "../../cli/ports/connect.ts";
import { isPlayersFile, LAUNCHERS, namesToSurvey, planFlash, unfinishedMark, type Plan } from "./plan.ts";
import type { KeepCopy } from "../../cli/ports/safety-copy.ts";
import {
  logAtBoot,
  readSaves,
  rewriteLog,
  roomToRewrite,
  withoutHistory,
  writeLogAndDropSpare,
} from "./save-log.ts";
import { settleFiles } from "./start.ts";
import { storageFull } from "./storage.ts";

export interface InstallOptions {
  eraseSaves?: boolean;
  yes?: boolean;
}

export interface Progress {
  start(totalBytes: number, sentBytes: number): void;
  increment(bytes: number, payload: { name: string }): void;
}

interface CheckedPlan extends Plan {
  /** Those that are kept, and the log that will hold them. */
  saves: StoredSaves;
  log: Buffer;
}

async function checkedPlan(
  { storage, isBangle }: Board,
  files: BuiltFile[],
  eraseSaves?: boolean,
): Promise<CheckedPlan> {
  const blank = files.find(({ name }) => name === SAVE_LOG_FILE)?.data;
  if (!blank) throw new Error("The build has no save log.");
  const names = namesToSurvey(files);
  const plan = planFlash(files, await storage.survey(names), {
    isBangle,
    eraseSaves,
    order: await storage.order(names),
  });
  const saves = eraseSaves ? {} : await readSaves(storage);
  const room = (await storage.room()) + plan.freedBytes;
  const neededWith = (log: Buffer): number =>
    plan.neededBytes + (plan.movesLog ? roomToRewrite(saves, log) : 0);

  // Byte for byte if there is room, so that the player still hears of any damage in it.
  const whole = logAtBoot(saves, blank);
  const log = neededWith(whole) <= room ? whole : withoutHistory(whole);
  if (neededWith(log) > room) throw storageFull(neededWith(log), room);
  return { ...plan, saves, log };
}

/** Puts `files` on the board and leaves it stopped. Returns those that had to be written, but for the log. */
export async function install(
  board: Board,
  files: BuiltFile[],
  { eraseSaves, yes }: InstallOptions,
  progress: Progress,
  keepCopy?: KeepCopy,
): Promise<BuiltFile[]> {
  const { prompt, storage } = board;
  const { foreign } = await checkedPlan(board, files, eraseSaves);
  if (foreign.length) {
    await confirm(`The board starts another program (${foreign.join(", ")})`, "replace that program", yes);
  }
  if (eraseSaves) {
    await confirm("--erase-saves removes every setting, best score and unfinished game", "erase them", yes);
  }

  // A game may save as it stops, so the plan is made again.
  await prompt.restart("reset()");
  const { erase, write, neededBytes, movesLog, saves, log } = await checkedPlan(board, files, eraseSaves);
  keepCopy?.(storedRecords(saves) ?? []);
  for (const name of erase) await storage.erase(name);
  // A `.bootrst` survives a reset, and must not run on from flash that is about to be reused.
  if (foreign.length) await prompt.restart("reset()");
  await storage.makeRoom(neededBytes);

  const totalBytes = write.reduce((sum, { data }) => sum + data.length, 0);
  if (totalBytes) progress.start(totalBytes, 0);
  async function send({ name, data }: BuiltFile): Promise<void> {
    if (isPlayersFile(name)) await storage.write(unfinishedMark(name), Buffer.from("1"));
    await storage.write(name, data, (bytes) => progress.increment(bytes, { name }));
    if (isPlayersFile(name)) await storage.erase(unfinishedMark(name));
  }

  // A launcher must lie before the log, yet start nothing until every file is in its final place.
  const launchers = write.filter(({ name }) => LAUNCHERS.includes(name));
  for (const file of write) if (!launchers.includes(file)) await send(file);
  for (const { name, data } of launchers) await storage.reserve(name, data.length);
  if (spareLog(saves)) await writeLogAndDropSpare(storage, log);
  else if (movesLog) await rewriteLog(storage, log);
  await settleFiles(board);
  for (const file of launchers) await send(file);
  return write;
}
