// The record that a flash leaves on a board, which tells the next flash how the board is wired. Its first line is the
// profile's name or JSON. Release 1 added a line for the file of each own game.
import { Buffer } from "buffer";
import { CHIPS } from "../../firmware/boards/chips.ts";
import { BOOT_CODE, BOOT_FILE, type BuiltFile, type Manifest } from "./image.ts";
import { pageBootCode, PAGELESS_BOOT_CODE } from "./program-page.ts";

export const RECORD_FILE = "arcade.board";
/** This stands in for the name of a profile of the user's own. */
export const OWN_PROFILE = "own";

/** The names that a program's files have in this release, and those that they had in release 1. */
const PROGRAM_FILE = /^arcade\.(app\.js|info|img|setup|data|(game|lib|data)\..+|radios|tetris|slide|link)$/;
/** A name that fits Storage, and is neither one of Espruino's own dot files nor a path. */
const PLAIN_NAME = /^(?!\.)(?!.*[/\\])[ -~]{1,28}$/;
const ERASED = 0xff;

export interface BoardRecord {
  profile?: string;
  /** The files that the record names, which only it shows to be ours. */
  listed: string[];
}

/** Whether an earlier flash or build may have left a program's file of this name. Somebody else may have written the boot file. */
export const isProgramFile = (name: string, { listed }: BoardRecord): boolean =>
  name === BOOT_FILE || PROGRAM_FILE.test(name) || listed.includes(name);

const BOOT_CODES = [BOOT_CODE, PAGELESS_BOOT_CODE, pageBootCode(CHIPS.PICO_R1_3.programPage?.address ?? 0)];

/** Whether a boot file is one of ours, for any board. A loss of power may have left its end erased. */
export const isOurBootCode = (data: Buffer): boolean =>
  BOOT_CODES.some(
    (code) =>
      code.length === data.length && data.every((byte, at) => [code.charCodeAt(at), ERASED].includes(byte)),
  );

export function encodeBoardRecord(manifest: Manifest): BuiltFile {
  return {
    name: RECORD_FILE,
    data: Buffer.from(manifest.keptProfile ?? manifest.stockProfile ?? OWN_PROFILE),
  };
}

/** A record that is missing, or that a power cut left half written, names no profile and lists no file. */
export function decodeBoardRecord(data?: Buffer): BoardRecord {
  const [profile, ...lines] = !data || data.includes(ERASED) ? [] : data.toString("latin1").split("\n");
  return { profile, listed: lines.filter((name) => PLAIN_NAME.test(name)) };
}
