// An image is all that passes from the compiler to the simulator and the flasher.
import type { Buffer } from "buffer";
import type { ChipName } from "../../firmware/boards/chips.ts";
import type { Profile } from "../../firmware/boards/profile.ts";

/** Espruino runs this file at power-on. */
export const BOOT_FILE = ".bootcde";
export const SHELL_FILE = "arcade.app.js";
export const SHELL_DATA_FILE = "arcade.data";
export const SETUP_FILE = "arcade.setup";
export const PICTURE_FILE = "arcade.picture";

/** This is the whole of `.bootcde` where the program is in Storage. It is short enough to be written in one go. */
export const BOOT_CODE = `eval(require("Storage").read("${SHELL_FILE}"))`;

export type Role =
  /** Code or data that is replaced by each flash, and does nothing until the starter loads it. */
  | "program"
  /** The script that runs first, and loads the rest of the program. */
  | "starter"
  /** What makes the board run the starter: a boot file, or an entry in a watch's list of apps. */
  | "launcher"
  /** A file that belongs to the player, such as a picture. It outlasts a flash, as the saves do. */
  | "player";

export interface Manifest {
  /** What each file is, by name. It includes the player's files that this image does not carry. */
  roles: Record<string, Role>;
  /** The file that the board runs when it is switched on, or when a watch opens the app. */
  starts: string;
  needs: { chip: ChipName; freeBlocks: number };
  /** The ids of our games that nobody asked to leave out, and that the board has no room for. */
  leftOut: string[];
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

/** It carries no saves. Whoever installs it makes room for them, and carries over those that are there. */
export interface Image {
  profile: Profile;
  manifest: Manifest;
  files: BuiltFile[];
}

/** Where each unedited stretch of a script's last line starts, there and in the minified code that it was made from. */
export type Origins = [at: number, from: number][];

/** What the simulator knows of a file of code beyond its bytes. */
export interface Script {
  /** Of the minified code, which is one line. */
  sourceMap: string;
  origins: Origins;
  /** For an own game: the text with the probes of sim/probes.ts in it, which the simulator runs in place of the file. */
  probed?: string;
}

/** A game in a folder of the user's own, whose path is as the user gave it. It is compiled as if it were src/own/ID. */
export interface OwnGame {
  id: string;
  folder: string;
}

/** An image, with what it takes to trace an error back to its TypeScript line. */
export interface Build extends Image {
  /** By the seal of each file of code. */
  scripts: Record<string, Script>;
  ownGames: OwnGame[];
  /** What the build had to change in those games, for their author. */
  warnings: string[];
}

/** The names of the files that have one of these roles, in the order in which the roles are given. */
export function namesWithRole(manifest: Manifest, ...roles: Role[]): string[] {
  const names = Object.keys(manifest.roles);
  return roles.flatMap((role) => names.filter((name) => manifest.roles[name] === role));
}

/** The code and its data. A chip with a program page keeps these there, and all other files in Storage. */
export const programFiles = ({ files, manifest }: Image): BuiltFile[] =>
  files.filter(({ name }) => ["program", "starter"].includes(manifest.roles[name]));

export const FILE_HEADER_BYTES = 32;

/** What a file takes in Storage, or in a program page. */
export function storedSize(length: number): number {
  return FILE_HEADER_BYTES + Math.ceil(length / 4) * 4;
}

export function totalSize(files: BuiltFile[]): number {
  return files.reduce((sum, { data }) => sum + storedSize(data.length), 0);
}
