// The record that a flash leaves on a board. It tells the next flash how the board is wired, and which files are
// ours to erase. Its first line is the profile's name or JSON, and each further line names one program file.
import { Buffer } from "buffer";
import { BOOT_FILE, namesWithRole, type BuiltFile, type Manifest } from "./image.ts";

export const RECORD_FILE = "arcade.board";
/** This stands in for the name of a profile of the user's own. */
export const OWN_PROFILE = "own";

/**
 * The files of release 1.0, whose record named only the profile. They count as ours on any board, so a record leaves
 * them out and they cost it no bytes. The list is part of the format and never grows. Launchers come first.
 */
const IMPLIED_FILES = [
  BOOT_FILE,
  ...["info", "app.js", "tetris", "slide", "link", "img", "data"].map((ending) => `arcade.${ending}`),
];

/** A name that fits Storage, and is neither one of Espruino's own dot files nor a path. */
const PLAIN_NAME = /^(?!\.)(?!.*[/\\])[ -~]{1,28}$/;
const ERASED = 0xff;

export interface BoardRecord {
  profile?: string;
  /** The files that the record names, which only it shows to be ours. */
  listed: string[];
  /** Every program file that the last flash may have left: the implied ones, and then the listed ones. */
  programFiles: string[];
}

/** The image's program files that the record has to name. */
export function listedFiles(manifest: Manifest): string[] {
  const names = namesWithRole(manifest, "launcher", "starter", "program");
  return names.filter((name) => !IMPLIED_FILES.includes(name));
}

export function encodeBoardRecord(manifest: Manifest): BuiltFile {
  const lines = [manifest.keptProfile ?? manifest.stockProfile ?? OWN_PROFILE, ...listedFiles(manifest)];
  return { name: RECORD_FILE, data: Buffer.from(lines.join("\n")) };
}

/** A record that is missing, or that a power cut left half written, names no profile and lists no file. */
export function decodeBoardRecord(data?: Buffer): BoardRecord {
  const [profile, ...lines] = !data || data.includes(ERASED) ? [] : data.toString("latin1").split("\n");
  const listed = lines.filter((name) => PLAIN_NAME.test(name));
  return { profile, listed, programFiles: [...IMPLIED_FILES, ...listed] };
}
