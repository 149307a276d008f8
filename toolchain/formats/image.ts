// An image is all that passes from the compiler to the simulator and the flasher.
import type { Buffer } from "buffer";
import type { ChipName } from "../../firmware/boards/chips.ts";
import type { Profile } from "../../firmware/boards/profile.ts";

/** The name of every file that we build starts with this, except `.bootcde`. */
export const FILE_PREFIX = "arcade.";
/** Espruino runs this file at power-on. */
export const BOOT_FILE = ".bootcde";
export const SHELL_FILE = "arcade.app.js";
export const DATA_FILE = "arcade.data";
export const PICTURE_FILE = "arcade.picture";
/** While this file exists, the firmware leaves an ESP32's radios alone. */
export const RADIOS_FILE = "arcade.radios";
export const SAVE_LOG_FILE = "arcade.saves";
export const SAVE_SPARE_FILE = "arcade.spare";

/** This is the whole of `.bootcde`. It is short enough to be written in one go. */
export const BOOT_CODE = `eval(require("Storage").read("${SHELL_FILE}"))`;

export type Role =
  /** Code or data that is replaced by each flash, and does nothing until the starter loads it. */
  | "program"
  /** The script that runs first, and loads the rest of the program. */
  | "starter"
  /** What makes the board run the starter: a boot file, or an entry in a watch's list of apps. */
  | "launcher"
  /** The note of what was flashed, which board-record.ts describes. */
  | "record"
  /** A file that belongs to the player, such as a picture. It outlasts a flash. */
  | "player"
  /** The save log, or the spare that holds it while it is rewritten. They outlast a flash too. */
  | "saves";

export interface Manifest {
  /** What each file is, by name. It includes the player's files that this image does not carry. */
  roles: Record<string, Role>;
  /** The file that the board runs when it is switched on, or when a watch opens the app. */
  starts: string;
  needs: { chip: ChipName; freeBlocks: number };
  /** The profile's name, unless it is one of the user's own. */
  stockProfile?: string;
  /** The JSON of a profile that the guided check has found, which the board keeps for the next flash. */
  keptProfile?: string;
}

export interface BuiltFile {
  name: string;
  data: Buffer;
  /** The data is only a default, which is written if the board has no file of this name. */
  keepExisting?: boolean;
  /** A kept file suits this build only if so many of its first bytes are the same as the default's. */
  kindBytes?: number;
}

export interface Image {
  profile: Profile;
  manifest: Manifest;
  files: BuiltFile[];
}

/** Where each unedited stretch of a script starts, in the script and in the program that it was cut from. */
export type Origins = [at: number, from: number][];

/** A game in a folder of the user's own, whose path is as the user gave it. It is compiled as if it were src/games/ID. */
export interface OwnGame {
  id: string;
  folder: string;
}

/** The shell and the games as they were linked: one line of ES5. */
export interface Program {
  code: string;
  sourceMap: string;
  /** The files that the code was cut into, by name. Each character stands for one byte. */
  files: Record<string, string>;
  /** Where in `code` each script that the board runs came from, by the SHA-256 of its text. */
  scripts: Record<string, Origins>;
  /** From the package root. Undefined if none of the games shows a picture. */
  defaultPicture?: string;
  /** Whether it keeps tables of records, and has the other extras. */
  hasExtras: boolean;
  ownGames: OwnGame[];
  /** With own games: the same code with the probes of sim/probes.ts in it, which the simulator runs in place of `files`. */
  probed?: Pick<Program, "files" | "scripts">;
}

/** An image, with what it takes to trace an error back to its TypeScript line. */
export interface Build extends Image {
  program: Program;
  /** A draft is not minified, so the simulator must lend it this much more Storage. */
  extraBytes?: number;
}

/** The names of the files that have one of these roles, in the order in which the roles are given. */
export function namesWithRole(manifest: Manifest, ...roles: Role[]): string[] {
  const names = Object.keys(manifest.roles);
  return roles.flatMap((role) => names.filter((name) => manifest.roles[name] === role));
}

/** The files that belong to the player, and are kept from one flash to the next. */
export const playersNames = (manifest: Manifest): string[] => namesWithRole(manifest, "saves", "player");

const FILE_HEADER_BYTES = 32;

/** What a file takes in Storage. */
export function storedSize(length: number): number {
  return FILE_HEADER_BYTES + Math.ceil(length / 4) * 4;
}

export function totalSize(files: BuiltFile[]): number {
  return files.reduce((sum, { data }) => sum + storedSize(data.length), 0);
}
