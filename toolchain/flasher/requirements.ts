// What a board must have. Each check only asks, so a board that is refused runs on as it was.
import { CHIPS, type ChipName } from "../../firmware/boards/chips.ts";
import type { Image } from "../formats/image.ts";
import { Failure } from "./failure.ts";
import type { Board } from "./board.ts";

/** Saves can be copied on older firmware than the games need, so that an update need not lose them. */
const OLDEST_FOR_SAVES = 19;
const OLDEST_FOR_GAMES = Math.min(...Object.values(CHIPS).map(({ oldestFirmware }) => oldestFirmware));
/** An allowance for what Espruino itself holds when no program is loaded. */
const IDLE_BLOCKS = 50;

function isAtLeast({ version }: Board, oldest: number): boolean {
  const [major, minor] = version.split("v").map((part) => parseInt(part));
  return major > 2 || (major === 2 && minor >= oldest);
}

function checkFirmware(board: Board, oldest: number): void {
  if (isAtLeast(board, oldest)) return;
  const update = isAtLeast(board, OLDEST_FOR_SAVES)
    ? 'Copy any saves with "espruino-arcade backup", update'
    : "Update";
  throw new Failure(
    "oldFirmware",
    `This ${board.title} runs Espruino ${board.version}, and needs 2v${oldest} or later.`,
    `${update} its firmware (espruino.com/Download), then try again.`,
  );
}

export function checkFirmwareForSaves(board: Board): void {
  checkFirmware(board, OLDEST_FOR_SAVES);
}

export function checkFirmwareForGames(board: Board): void {
  checkFirmware(board, board.chip?.oldestFirmware ?? OLDEST_FOR_GAMES);
}

/** The blocks that a new program would find, since whatever runs now gives its own back. */
export async function freeBlocks({ prompt }: Board): Promise<number> {
  const { free, total } = await prompt.evaluate<{ free: number; total: number }>("process.memory()");
  return Math.max(free, total - IDLE_BLOCKS);
}

export function checkChip({ id, title, prompt }: Board, chip: ChipName, profileName: string): void {
  if (id === chip) return;
  throw new Failure(
    "wrongChip",
    `The board on ${prompt.port} is ${title}, but the profile ${profileName} is for ${CHIPS[chip].title}.`,
    "Choose another --board, or add --force to skip this check.",
  );
}

export async function hasEnoughRam(board: Board, { manifest }: Image): Promise<boolean> {
  return (await freeBlocks(board)) >= manifest.needs.freeBlocks;
}

/** `cause` is a sentence on why there may be too little. */
export async function checkRam(board: Board, { profile, manifest }: Image, cause: string): Promise<void> {
  const [free, needed] = [await freeBlocks(board), manifest.needs.freeBlocks];
  if (free >= needed) return;
  const [has, needs] = [free, needed].map((blocks) => blocks.toLocaleString("en"));
  throw new Failure(
    "tooLittleRam",
    `This ${board.title} has ${has} blocks of RAM free for a program, and ${profile.name} needs ${needs}. ${cause || "The board's standard firmware (espruino.com/Download) leaves enough."}`,
    "Add --force to flash it as it is.",
  );
}

/** A warning for each of the player's files that the board keeps, but that was made for another screen. */
export async function warningsOfKeptFiles({ storage }: Board, { files }: Image): Promise<string[]> {
  const warnings = [];
  for (const { name, data, keepExisting, kindBytes } of files) {
    const kind = keepExisting && kindBytes ? await storage.readPart(name, 0, kindBytes) : undefined;
    if (kind?.length && !kind.equals(data.subarray(0, kindBytes)))
      warnings.push(
        `The board's ${name} was made for another screen, so Picture plays with numbers until it is replaced.`,
      );
  }
  return warnings;
}
