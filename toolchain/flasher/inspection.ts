// Looks at a board, and works out all that a flash would do to it. It changes nothing.
import { Buffer } from "buffer";
import type { Chip } from "../../firmware/boards/chip.ts";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { decodeBoardRecord, isOurBootCode, RECORD_FILE } from "../formats/board-record.ts";
import { BOOT_FILE, PICTURE_FILE, programFiles, type BuiltFile, type Image } from "../formats/image.ts";
import { PAGELESS_BOOT_CODE } from "../formats/program-page.ts";
import type { Board } from "./board.ts";
import { isErased } from "./files.ts";
import { isAligned, staysAligned } from "./log-file.ts";
import { ProgramPage } from "./page.ts";
import { planStorage, type Circumstances, type Plan } from "./plan.ts";
import { shortfall, storageFull } from "./room.ts";
import { savesChipOf } from "./saves.ts";

/** Storage of this size can spare the page that a log at its start wastes. */
const ROOMY_BYTES = 128 * 1024;
/** A whole picture ends in its CRC. */
const CRC_BYTES = 4;
const LONGEST_BOOT_CODE = 1024;

export interface Inspection {
  /** Whose form the saves take. */
  chip: Chip;
  plan: Plan;
  isLogFirst: boolean;
  /** Missing unless the program goes there. */
  page?: ProgramPage;
  pageFiles: BuiltFile[];
}

/** A Pico's program that is forced on another board goes into Storage, as the page's address means nothing there. */
function partFor(image: Image, hasPage: boolean): Image {
  const inPage = hasPage ? programFiles(image) : [];
  const isPageless = !hasPage && CHIPS[image.profile.chip].programPage;
  const files = image.files
    .filter((file) => !inPage.includes(file))
    .map((file) =>
      isPageless && file.name === BOOT_FILE ? { ...file, data: Buffer.from(PAGELESS_BOOT_CODE) } : file,
    );
  return { ...image, files };
}

async function stateOfLog(board: Board, chip: Chip): Promise<Circumstances["log"]> {
  if (chip.isWatch) return "none";
  return (await isAligned(board, chip)) && (await staysAligned(board, chip)) ? "placed" : "misplaced";
}

/** Throws if the image does not fit. With `rewritesLog`, the log counts as out of place wherever it lies. */
export async function inspect(board: Board, whole: Image, rewritesLog = false): Promise<Inspection> {
  const { storage, isBangle } = board;
  const built = CHIPS[whole.profile.chip];
  const chip = savesChipOf(board, built);
  const page = built.programPage && (await ProgramPage.open(board));
  await page?.checkIsFree();
  const image = partFor(whole, !!page);
  const found = await storage.survey(await storage.list());
  const stats = await storage.stats();
  const circumstances: Circumstances = {
    found,
    record: decodeBoardRecord(await storage.read(RECORD_FILE)),
    isBangle,
    hasForeignBootFile: !isOurBootCode(await storage.readPart(BOOT_FILE, 0, LONGEST_BOOT_CODE)),
    hasHalfAPicture: isErased(await storage.readPart(PICTURE_FILE, -CRC_BYTES, CRC_BYTES)),
    log: rewritesLog ? "misplaced" : await stateOfLog(board, chip),
    isLogFirst: stats.totalBytes >= ROOMY_BYTES,
  };
  const { isLogFirst } = circumstances;
  const shortWith = (plan: Plan): number => shortfall(plan, found, stats, chip, isLogFirst);
  let plan = planStorage(image, circumstances);
  // What does not fit behind the log may fit in the place of the pad.
  if (shortWith(plan) > 0 && !chip.isWatch) plan = planStorage(image, { ...circumstances, log: "misplaced" });
  if (shortWith(plan) > 0) throw storageFull(shortWith(plan), image, plan, found, stats, chip);
  return { chip, plan, isLogFirst, page, pageFiles: page ? programFiles(whole) : [] };
}
