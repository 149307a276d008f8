// A flash. docs/flashing.md says what each step keeps safe.
import type { Chip } from "../../firmware/boards/chip.ts";
import { headersIn } from "../formats/cartridge.ts";
import { FILE_HEADER_BYTES, totalSize, type BuiltFile, type Image } from "../formats/image.ts";
import { generationOf, type Save } from "../formats/saves/half.ts";
import { warningOfRoom } from "../formats/saves/room.ts";
import { LOG_FILE, SAVE_FILES, suitsChip, WATCH_HALF_FILES } from "../formats/saves/stored.ts";
import { withSetup } from "../formats/setup.ts";
import { planBluetooth, switchBluetooth, type RadioChoice } from "./bluetooth.ts";
import type { Board } from "./board.ts";
import type { BoardFiles } from "./files.ts";
import type { Host } from "./host.ts";
import { inspect, type Inspection } from "./inspection.ts";
import { canTakeTurns, writeOtherHalf } from "./log-file.ts";
import type { ProgramPage } from "./page.ts";
import { planPage, type Changes } from "./plan.ts";
import { checkChip } from "./requirements.ts";
import { findSaves, fitSaves, moveSaves, PARKED_FILE, type FoundSaves } from "./saves.ts";

export interface InstallOptions {
  eraseSaves?: boolean;
  /** Skips the checks of the chip and its RAM. */
  force?: boolean;
  radios?: RadioChoice;
}

/** A flash that the user has agreed to. */
interface Job extends Inspection {
  found: FoundSaves;
  /** What the board is to hold. */
  saves: Save[];
  rewritesSaves: boolean;
}

const saveIdsOf = ({ files }: Image): string[] => headersIn(files).map(({ saveId }) => saveId);

/** Whether the firmware can use the files as they are. A watch makes its own at the first save. */
function areReady({ files, saves, areRecovered }: FoundSaves, chip: Chip): boolean {
  if (!saves || areRecovered) return false;
  const log = files.get(LOG_FILE);
  if (!log) return !files.size || suitsChip(files, chip);
  return suitsChip(files, chip) && generationOf(log) + generationOf(log.subarray(log.length / 2)) > 0;
}

/** Changes nothing, and asks about all that would be lost. */
async function prepare(board: Board, image: Image, eraseSaves: boolean, host: Host): Promise<Job> {
  const { confirm, copy } = host;
  let inspection = await inspect(board, image);
  const { chip, page, plan } = inspection;
  if (plan.foreign.length)
    await confirm(`The board starts another program (${plan.foreign.join(", ")})`, "replace that program");
  // A flash that lost power as it erased the page has left random bits there, and has asked already.
  if (page?.isForeign && !copy.recall())
    await confirm(
      "The games go into a page of flash outside Storage, and another program has put data there, as the FlashEEPROM module does",
      "erase that data",
    );

  const found = await findSaves(board, page, copy);
  if (eraseSaves)
    await confirm("Erasing the saves removes every setting, best score and unfinished game", "erase them");
  else if (!found.saves)
    await confirm("The board's saves are damaged or come from a newer version", "erase them");
  const wanted = (!eraseSaves && found.saves) || [];
  const place = { chip, installed: saveIdsOf(image) };
  const saves = await fitSaves(wanted, place, "A backup of them all is written first", confirm);
  const rewritesSaves = eraseSaves || saves.length < wanted.length || !areReady(found, chip);
  if (rewritesSaves && !plan.movesLog && !(await canTakeTurns(board, chip)))
    inspection = await inspect(board, image, true);
  return { ...inspection, found, saves, rewritesSaves };
}

/** Each question is asked once, however often the flash is prepared. */
function askingOnce(host: Host): Host {
  const agreed = new Set<string>();
  async function confirm(situation: string, action: string): Promise<void> {
    if (!agreed.has(action)) await host.confirm(situation, action);
    agreed.add(action);
  }
  return { ...host, confirm };
}

async function putSaves(board: Board, job: Job, wasCutShort: boolean): Promise<void> {
  const { chip, page, plan, isLogFirst, saves, found } = job;
  if (plan.movesLog) {
    const reserved = isLogFirst ? [] : plan.write;
    const sweeps = !isLogFirst || wasCutShort;
    return moveSaves(board, chip, page, saves, { reserved, record: plan.record, isLogFirst, sweeps });
  }
  if (job.rewritesSaves) await writeOtherHalf(board, chip, saves);
  const inUse = chip.isWatch ? WATCH_HALF_FILES : [LOG_FILE];
  for (const name of SAVE_FILES)
    if (found.files.has(name) && !inUse.includes(name)) await board.storage.erase(name);
  await page?.erase(PARKED_FILE);
}

async function makeRoomInPage(page: ProgramPage, files: BuiltFile[]): Promise<Changes> {
  const plan = async (): Promise<Changes> => planPage(files, await page.survey(await page.list()));
  const { erase, write } = await plan();
  if (write.length) await page.makeRoom(erase.length * FILE_HEADER_BYTES + totalSize(write));
  return plan();
}

/** Puts the image on the board and leaves it stopped. Returns the files that were sent. */
export async function install(
  board: Board,
  built: Image,
  options: InstallOptions,
  host: Host,
): Promise<BuiltFile[]> {
  const { eraseSaves = false, force, radios = "close" } = options;
  const { copy, progress } = host;
  const { prompt, storage } = board;
  const image = board.chip?.radios && radios !== "close" ? withSetup(built, { keepsRadios: true }) : built;
  if (!force) checkChip(board, image.manifest.needs.chip, image.profile.name);
  const bluetooth = await planBluetooth(board, image, options, host);
  const asker = askingOnce(host);
  const first = await prepare(board, image, eraseSaves, asker);
  const warning = warningOfRoom(first.saves, first.chip, saveIdsOf(image));
  if (warning) host.warn(warning);

  // A game may save as it stops, so the flash is prepared again.
  await prompt.restart("reset()");
  if (bluetooth) await switchBluetooth(board, image, bluetooth, force, host);
  const job = await prepare(board, image, eraseSaves, asker);
  const { plan, page, found, saves } = job;
  const wasCutShort = !!copy.recall();
  if (found.areRecovered && saves.length) host.tell("recoveringSaves");
  if (!eraseSaves && found.saves && saves.length < found.saves.length) host.backUp(found.saves);
  copy.keep(saves);

  for (const name of plan.erase) await storage.erase(name);
  // A `.bootrst` survives a reset, and must not run on from flash that is about to be reused.
  if (plan.foreign.length) await prompt.restart("reset()");
  await putSaves(board, job, wasCutShort);
  if (!plan.movesLog) await storage.makeRoom(totalSize(plan.write));
  const inPage = page ? await makeRoomInPage(page, job.pageFiles) : { erase: [], write: [] };

  const sent = [...inPage.write, ...plan.write];
  const totalBytes = sent.reduce((sum, { data }) => sum + data.length, 0);
  if (totalBytes) progress.start(totalBytes, 0);
  async function send(files: BoardFiles, write: BuiltFile[]): Promise<void> {
    for (const { name, data } of write)
      await files.write(name, data, (bytes) => progress.increment(bytes, { name }));
  }
  for (const name of inPage.erase) await page?.erase(name);
  if (page) await send(page, inPage.write);
  await send(storage, plan.write);
  copy.forget();
  return sent;
}
