// What the build and the shell need to know of a game before it runs.

/** A setting, which the player chooses in the menu before a new game, or with `--set`. */
export interface Option {
  label: string;
  /** The names of the choices, with commas between them. */
  choices: string;
  /** The index of the choice that holds until the player picks another. */
  initial: number;
  /** It changes neither the rules nor the deal. Such options come last, and the menu lists them after the deal. */
  isComfort?: boolean;
}

/** For each option, the index of its choice. */
export type Settings = number[];

/** How a game is listed as a Bangle.js app of its own, by `build --app-loader`. */
export interface AppListing {
  /** Without this, it is the game's id. Give another if the App Loader already has an app of that name. */
  id?: string;
  /** A picture in the game's folder, such as "icon.png". It is fitted to 48x48. Without this, the icon is the title's first letter. */
  icon?: string;
  /** A sentence or two on the game, as plain text. */
  text?: string;
  author?: string;
  /** "0.01" at first. The App Loader offers an update once it has been raised. */
  version?: string;
}

/** What description.const.ts in a game's folder exports as its default. The file and each of its parts may be left out. */
export interface Description {
  /** Its name in the Start menu, of at most 16 characters. Without this, it is named after its folder. */
  title?: string;
  /** What kind of game it is, such as "Tetris", in at most 8 letters. The Start menu shows it. */
  kind?: string;
  /** Sprites for the Start menu. The icon is fitted to 8x8 or 16x16 pixels, and the cover to 56x42. */
  icon?: string;
  cover?: string;
  /** What a `score` counts, such as "moves", in a game where the lowest is the best. It has at most 8 letters. */
  fewest?: string;
  /** Starts at 1. Raise it when `start` cannot read what an earlier `save` returned. Such an unfinished game is then never opened. */
  saveVersion?: number;
  /** The settings in the menu that comes before a new game. An empty list gives a menu with nothing to set. */
  options?: Option[];
  /** Whether each round has a deal number, as it does unless this is false. All of its chance must then come from `random`. */
  hasDeals?: boolean;
  /** The same function as in `Game`. The build checks `--set` with it. */
  allows?(settings: Settings): boolean;
  /** Its place in the Start menu, from 1 to 9, which is the usual one. Games with the same place go by their titles. */
  place?: number;
  /** Its id, icon and text as a Bangle.js app. */
  app?: AppListing;
  /** For a game whose saves fit only some screens, a short name for this build's kind. Each kind keeps saves of its own. */
  saveKind?: string;
  /** A picture in the game's folder. The build makes the picture file from it, unless the player gives another. */
  picture?: string;
}
