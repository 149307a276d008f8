// Finds a board's saves, wherever an unfinished flash has left them, and puts others in their place.
import type { Chip } from "../../firmware/boards/chip.ts";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { decodeBoardRecord, OWN_PROFILE, RECORD_FILE } from "../formats/board-record.ts";
import { storedSize } from "../formats/image.ts";
import { decodeHalf, encodeHalf, type Save } from "../formats/saves/half.ts";
import { describeRoom, gamesToDrop } from "../formats/saves/room.ts";
import { readSaves, RELEASED_FILES, SAVE_FILES, suitsChip } from "../formats/saves/stored.ts";
import { SEAL_BYTES, sealed } from "../formats/seal.ts";
import type { StoredFiles } from "../formats/storage-file.ts";
import type { Board } from "./board.ts";
import { Failure } from "./failure.ts";
import { readGames } from "./games.ts";
import type { Host, SafetyCopy } from "./host.ts";
import { canTakeTurns, layOutLog, logBytes, padBytes, writeOtherHalf, type Layout } from "./log-file.ts";
import { ProgramPage } from "./page.ts";
import { checkFirmwareForSaves } from "./requirements.ts";
import { resume } from "./start.ts";

/** A sealed half, which lies in the program page while Storage is compacted. */
export const PARKED_FILE = "arcade.parked";

/** Where saves live: a board, or the simulator's storage file. */
export interface SavesPlace {
  name: string;
  /** What a backup calls the board, if that is known. */
  board(): Promise<string | undefined>;
  read(): Promise<StoredFiles>;
  /** Whose room the saves must fit, and the ids of the saves that are in use there. Throws if it can take none. */
  survey(): Promise<{ chip: Chip; installed: string[] }>;
  replace(saves: Save[], chip: Chip): Promise<void>;
}

async function readParked(page: ProgramPage | undefined): Promise<Save[] | undefined> {
  const parked = await page?.read(PARKED_FILE);
  const half = parked?.subarray(0, -SEAL_BYTES);
  return half && parked?.equals(sealed(half)) ? decodeHalf(half) : undefined;
}

export interface FoundSaves {
  files: StoredFiles;
  /** Undefined if they cannot be read. */
  saves?: Save[];
  /** Whether they come from a copy, and not from the files. */
  areRecovered: boolean;
}

/** Any saves in Storage win over a copy, since the games may have been played after that was made. */
export async function findSaves(
  { storage }: Board,
  page: ProgramPage | undefined,
  copy: SafetyCopy,
): Promise<FoundSaves> {
  const files = await storage.readAll(SAVE_FILES);
  const stored = readSaves(files);
  const copied = stored?.length ? undefined : ((await readParked(page)) ?? copy.recall());
  const areRecovered = !!copied && (copied.length > 0 || !stored);
  return { files, saves: areRecovered ? copied : stored, areRecovered };
}

/** The saves that fit the chip. `promise` says what becomes of the others, which are dropped only with a yes. */
export async function fitSaves(
  saves: Save[],
  { chip, installed }: { chip: Chip; installed: string[] },
  promise: string,
  confirm: Host["confirm"],
): Promise<Save[]> {
  const dropped = gamesToDrop(saves, chip, installed);
  if (dropped.length)
    await confirm(`${describeRoom(saves, chip)}. ${promise}`, `leave out the saves of ${dropped.join(", ")}`);
  return saves.filter(({ game }) => !dropped.includes(game));
}

/** Lays the log out anew, with a copy of the saves in the program page meanwhile, if there is one. */
export async function moveSaves(
  board: Board,
  chip: Chip,
  page: ProgramPage | undefined,
  saves: Save[],
  layout: Layout,
): Promise<void> {
  const parked = sealed(encodeHalf(saves, 1));
  if (page && saves.length && !(await page.read(PARKED_FILE))?.equals(parked)) {
    await page.makeRoom(storedSize(parked.length) + storedSize(0));
    await page.write(PARKED_FILE, parked);
  }
  await layOutLog(board, chip, saves, layout);
  await page?.erase(PARKED_FILE);
}

/** A chip that keeps its saves in such files, for a place that does not say which it is. */
export const chipOfSaves = (files: StoredFiles): Chip | undefined =>
  Object.values(CHIPS).find((chip) => suitsChip(files, chip));

/** A watch's Storage is never laid out or compacted for us, whichever profile is forced on it. */
export const savesChipOf = ({ isBangle }: Board, chip: Chip): Chip => (isBangle ? CHIPS.BANGLEJS2 : chip);

export function boardSaves(board: Board, copy: SafetyCopy): SavesPlace {
  checkFirmwareForSaves(board);
  const { storage, prompt } = board;
  const flashFirst = (situation: string): Failure =>
    new Failure("noLog", situation, 'Run "espruino-arcade flash" first.');

  async function survey(): ReturnType<SavesPlace["survey"]> {
    const files = await storage.readAll(SAVE_FILES);
    const chip = board.chip ?? chipOfSaves(files);
    if (RELEASED_FILES.some((name) => files.has(name)))
      throw flashFirst(
        "This board has an earlier release of the games, which cannot read a restored backup.",
      );
    const { fileBytes, totalBytes } = await storage.stats();
    const hasRoom =
      chip &&
      (files.size > 0 || fileBytes + padBytes(fileBytes, chip) + storedSize(logBytes(chip)) <= totalBytes);
    if (!chip || !hasRoom) throw flashFirst("This board has no save log.");
    const { games } = await readGames(board);
    return { chip: savesChipOf(board, chip), installed: games.flatMap(({ header }) => header?.saveId ?? []) };
  }

  async function replace(saves: Save[], chip: Chip): Promise<void> {
    await prompt.restart("reset()");
    if (await canTakeTurns(board, chip)) await writeOtherHalf(board, chip, saves);
    else {
      const page = await ProgramPage.open(board);
      // The page is used only if that costs none of what it holds.
      const hasRoom = page?.hasRoom(storedSize(chip.saveHalfBytes + SEAL_BYTES) + storedSize(0));
      copy.keep(saves);
      await moveSaves(board, chip, hasRoom ? page : undefined, saves, { reserved: [] });
      copy.forget();
    }
    await resume(board);
  }

  return {
    name: `the ${board.title} on ${prompt.port}`,
    async board() {
      const { profile = "" } = decodeBoardRecord(await storage.read(RECORD_FILE));
      // The record may also hold a found panel's JSON.
      return profile !== OWN_PROFILE && /^[\w-]+$/.test(profile) ? profile : board.title;
    },
    read: () => storage.readAll(SAVE_FILES),
    survey,
    replace,
  };
}
