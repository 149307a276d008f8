import type { BuiltFile } from "../formats/image.ts";

/** What the user may choose about a build. Each is named after its option on the command line. */
export interface BuildOptions {
  board?: string;
  start?: string;
  /** Each is NAME=VALUE. */
  set?: string[];
  games?: string;
  picture?: string;
  hardwareCheck?: boolean;
  /** Not an option of the command line: the files of games that are compiled already, such as those read from a board. */
  keptFiles?: BuiltFile[];
}
