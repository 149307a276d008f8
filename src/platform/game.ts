// This is all that the shell knows of a game. The shell looks after a game's menus, pausing, saving, play
// time and best results.
import type { Controls } from "./buttons";
import type { Option, Settings } from "./description";

export type { Option, Settings };

/**
 * A value that can be saved as JSON. Objects are left out, because their property names differ from build to
 * build.
 */
export type Saved = number | string | Saved[];

/** What a game competes for a record with. A result with neither a score nor a time sets no record. */
export interface Result {
  /** A higher score is better. A score of 0 sets no record. */
  score?: number;
  /** Further numbers that are kept with a best score, for `describeScore`. */
  details?: number[];
  /** A race against the clock has this in place of a score. A shorter time is better. */
  timeMs?: number;
  /** Up to six short texts, such as "Pieces 120", that the ending shows. */
  figures?: string[];
}

/**
 * How a game that is under way stands, for the pause menu. Its result counts if the player gives the game up.
 */
export interface Standing extends Result {
  /** The kind of game that is being played, such as "Sprint" or "4x4". */
  mode?: string;
  /** How far the player has got, such as "Score 120". */
  figure: string;
}

export interface Game extends Controls {
  /**
   * Sets up a new game, or restores the one that `save` returned. It draws nothing and starts no timer. It
   * must read `saved` through `whole`, `wholes`, `text` and `demand`, so that anything that `save` cannot have returned is refused. It may
   * correct `settings` that the save contradicts, because the oldest saves do not carry their own settings.
   */
  start(settings: Settings, saved?: Saved[]): void;
  /** The state of a game that is under way. The shell asks for it at each pause. Keep it under 1,000 bytes as JSON. */
  save(): Saved[];
  /**
   * Paints the game from its state. The shell also calls this after the game has ended, and in the middle of
   * play, when it must not change what is shown. It may skip any area for which `needsPaint` is false.
   * `paused` is true if a menu is about to be drawn over the game.
   */
  draw(paused?: boolean): void;
  /** Starts the game's timers, after `draw`. The shell stops them. */
  run(): void;
  /**
   * Called at a pause on the large screen, where the game stays in view behind the menu. It ends the game's
   * animations, and hides anything that a paused player should not study.
   */
  stop?(): void;
  /** Is asked for the pause menu, and when the player gives a game up for a new one. */
  standing(): Standing;
  /** The text of the Controls page, as `listControls` makes it. */
  controls: string;

  /**
   * The text of the title bar on the large screen. A game that has a title is drawn between the title bar and
   * the task bar. A game without one has the whole screen.
   */
  title?: string;
  /** The text of the task bar, for a game that has a title. */
  note?: string;
  /**
   * The settings in the menu that comes before a new game. An empty list gives a menu with nothing to set. A
   * game that leaves this out has no such menu, and starts at once.
   */
  options?: Option[];
  /** Whether these settings may be chosen together. */
  allows?(settings: Settings): boolean;
  /**
   * The names of what X and Y do, which the pause menu lists. In a game that has them, Menu+Left acts as X
   * and Menu+Right acts as Y.
   */
  actions?: string[];
  /**
   * Further actions for the pause menu of a game that has both of those, which press MORE and the numbers after it. Menu+Up acts as the first.
   */
  moreActions?: string[];
  /** Whether an action would do anything now. */
  canAct?(button: number): boolean;
  /**
   * A game can keep several best results. This returns a small index for the one that these settings compete
   * for.
   */
  category?(settings: Settings): number;
  /** Names a category on the Records page. */
  describeCategory?(category: number): string;
  /** Puts the lowest that each of the `details` has been into words, for the Records page. */
  describeLeast?(...details: number[]): string;
  /** Whether each game has a deal number. All of its chance must then come from `random`. An own game has them unless this is false. */
  hasDeals?: boolean;
  /** How many `details` come with each score. */
  detailCount?: number;
  /** Puts a score and its details into words. Without this, the score is shown alone. */
  describeScore?(score: number, ...details: number[]): string;
  /**
   * Nothing in a puzzle moves unless the player moves it. So it resumes at once, where any other game is
   * first shown for a moment, and it is also saved whenever the player stops to think.
   */
  isPuzzle?: boolean;
}

/**
 * Ends the game and stops its timers, as soon as the present input or timer has been handled. The last screen
 * stays in view. To animate it, defer a task before this call and start the timers from there.
 */
export type Finish = (headline: string, won: boolean, result: Result) => void;

/**
 * The default export of a game's index.ts. The game's modules are run afresh each time that the player enters
 * it.
 */
export type OpenGame = (finish: Finish, variant: number) => Game;
