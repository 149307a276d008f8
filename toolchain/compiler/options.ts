/** What the user may choose about a build. Each is named after its option on the command line. */
export interface BuildOptions {
  board?: string;
  start?: string;
  /** Each is NAME=VALUE. */
  set?: string[];
  games?: string;
  picture?: string;
  hardwareCheck?: boolean;
  /** Not an option of the command line. See `PANEL_MARKS`. */
  marksPanel?: boolean;
}

/** Those of the options that decide the program. A caller's object may hold others too. */
export function programOptions({ games, start, set, hardwareCheck, marksPanel }: BuildOptions): BuildOptions {
  return { games, start, set, hardwareCheck, marksPanel };
}

export const keyOf = (options: BuildOptions, profile: object): string =>
  JSON.stringify([programOptions(options), profile]);
