// What the build and the shell need to know of a game before it runs.

export interface Option {
  label: string;
  /** The names of the choices, with commas between them. */
  choices: string;
  /** The index of the choice that holds until the player picks another. */
  initial: number;
  /** Whether its row follows Quit, so that adding it moves no other row. Such options come last. */
  isLate?: boolean;
}

/** For each option, the index of its choice. */
export type Settings = number[];

/** One row of the Start menu. */
export interface Variant {
  /** In lower case, it is also the name that `--start` takes. */
  title: string;
  /** The first of its three save slots, which nothing else may ever use. The Start menu is in this order. */
  slot: number;
  /** The options that the game offers before it starts. */
  options?: Option[];
  /** These two are as in `Game`. The build checks `--set` with them. */
  hasDeals?: boolean;
  allows?(settings: Settings): boolean;
}

/** What a game's description.const.ts exports as its default. The game's id is the name of its folder. */
export interface Description {
  /** The game's `OpenGame` is told which of these to open, by its index. */
  variants: Variant[];
  /** Raise this when `start` cannot read what an earlier `save` returned. Such an unfinished game is then left alone. */
  saveVersion: number;
  /** A rough measure of its Storage and RAM, where a small game is 1. It decides whether a small board gets the extras. */
  bulk?: number;
  /** A picture in the game's folder. The build makes the picture file from it, unless the player gives another. */
  picture?: string;
}
