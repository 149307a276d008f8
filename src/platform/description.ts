// What the build and the shell need to know of a game before it runs.

/** A setting, which the player chooses in the menu before a new game, or with `--set`. */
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

/** What description.const.ts in a game's folder exports as its default. The file and each of its parts may be left out. */
export interface Description {
  /** Its name in the Start menu, of at most 16 characters. Without this, it is named after its folder. */
  title?: string;
  /** Starts at 1. Raise it when `start` cannot read what an earlier `save` returned. Such an unfinished game is then never opened. */
  saveVersion?: number;
  /** These three are as in `Game`. The build checks `--set` with them. */
  options?: Option[];
  hasDeals?: boolean;
  allows?(settings: Settings): boolean;
}

/** One row of the Start menu. */
export interface Variant extends Omit<Description, "saveVersion"> {
  /** In lower case, it is also the name that `--start` takes. */
  title: string;
  /** The first of its three save slots, which nothing else may ever use. The Start menu is in this order. */
  slot: number;
}

/** A game in src/games/ can have several rows, and has slots that were set aside for it. Its id is the name of its folder. */
export interface BuiltInDescription {
  /** The game's `OpenGame` is told which of these to open, by its index. */
  variants: Variant[];
  saveVersion: number;
  /** A rough measure of its Storage and RAM, where a small game is 1. It decides whether a small board gets the extras. */
  bulk?: number;
  /** A picture in the game's folder. The build makes the picture file from it, unless the player gives another. */
  picture?: string;
}
