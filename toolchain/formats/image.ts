import type { Profile } from "../../firmware/boards/profile.ts";
import type { Origins } from "../compiler/excerpt.ts";

/** Every file of ours starts with this, but for `.bootcde`. */
export const FILE_PREFIX = "arcade.";
export const BOOT_FILE = ".bootcde";
export const SHELL_FILE = "arcade.app.js";
export const DATA_FILE = "arcade.data";
export const PICTURE_FILE = "arcade.picture";
export const SAVE_LOG_FILE = "arcade.saves";
export const SAVE_SPARE_FILE = "arcade.spare";

/** The whole of `.bootcde`: so short that it is written in one go, after everything that it starts. */
export const BOOT_CODE = `eval(require("Storage").read("${SHELL_FILE}"))`;

export interface BuiltFile {
  name: string;
  data: Buffer;
  /** The player's: written only if the board has no file of this name. */
  keepExisting?: boolean;
}

/** The shell and the games as they were linked: one line of ES5. */
export interface Program {
  code: string;
  sourceMap: string;
  /** By name, each as a string of bytes. */
  files: Record<string, string>;
  /** Where in `code` each script that the board runs came from, by the SHA-256 of its text. */
  scripts: Record<string, Origins>;
}

export interface Build {
  profile: Profile;
  /** In the order to write them, but that whatever starts the program is made to come last. */
  files: BuiltFile[];
  program: Program;
  /** Only for a draft: the Storage that the simulator must lend it. */
  extraBytes?: number;
}

const FILE_HEADER_BYTES = 32;

/** What a file takes in Storage. */
export function storedSize(length: number): number {
  return FILE_HEADER_BYTES + Math.ceil(length / 4) * 4;
}

export function totalSize(files: BuiltFile[]): number {
  return files.reduce((sum, { data }) => sum + storedSize(data.length), 0);
}
