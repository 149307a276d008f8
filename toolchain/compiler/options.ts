/** What the user may choose about a build. Each is named after its option on the command line. */
export interface BuildOptions {
  board?: string;
  start?: string;
  /** Each is NAME=VALUE. */
  set?: string[];
  games?: string;
  picture?: string;
  hardwareCheck?: boolean;
}

/** Those of the options that decide the program. A caller's object may hold others too. */
export function programOptions({ games, start, set, hardwareCheck }: BuildOptions): BuildOptions {
  return { games, start, set, hardwareCheck };
}

export const keyOf = (options: BuildOptions, profile: object): string =>
  JSON.stringify([programOptions(options), profile]);
