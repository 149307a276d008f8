import { confirm } from "../ask.ts";
import type { BuiltFile } from "../build/files.ts";
import type { Board } from "./connect.ts";
import { isPlayersFile, namesToSurvey, planFlash, unfinishedMark, type Plan } from "./plan.ts";
import { storageFull } from "./storage.ts";

export interface InstallOptions {
  eraseSaves?: boolean;
  yes?: boolean;
}

export interface Progress {
  start(totalBytes: number, sentBytes: number): void;
  increment(bytes: number, payload: { name: string }): void;
}

/** Puts `files` on the board and leaves it stopped. Returns those that had to be written. */
export async function install(
  { prompt, storage, isBangle }: Board,
  files: BuiltFile[],
  { eraseSaves, yes }: InstallOptions,
  progress: Progress,
): Promise<BuiltFile[]> {
  async function checkedPlan(): Promise<Plan> {
    const plan = planFlash(files, await storage.survey(namesToSurvey(files)), { isBangle, eraseSaves });
    const room = (await storage.room()) + plan.freedBytes;
    if (plan.neededBytes > room) throw storageFull(plan.neededBytes, room);
    return plan;
  }

  const { foreign } = await checkedPlan();
  if (foreign.length) {
    await confirm(`The board starts another program (${foreign.join(", ")})`, "replace that program", yes);
  }
  if (eraseSaves) {
    await confirm("--erase-saves removes every setting, best score and unfinished game", "erase them", yes);
  }

  // A game may save as it stops, so the plan is made again.
  await prompt.restart("reset()");
  const { erase, write, neededBytes } = await checkedPlan();
  for (const name of erase) await storage.erase(name);
  // A `.bootrst` survives a reset, and must not run on from flash that is about to be reused.
  if (foreign.length) await prompt.restart("reset()");
  await storage.makeRoom(neededBytes);

  const totalBytes = write.reduce((sum, { data }) => sum + data.length, 0);
  if (totalBytes) progress.start(totalBytes, 0);
  for (const { name, data } of write) {
    if (isPlayersFile(name)) await storage.write(unfinishedMark(name), Buffer.from("1"));
    await storage.write(name, data, (bytes) => progress.increment(bytes, { name }));
    if (isPlayersFile(name)) await storage.erase(unfinishedMark(name));
  }
  return write;
}
