// This is all that the shell knows of a game. The shell looks after a game's menus, pausing, saving, play
// time and best results.
import type { Controls } from "./buttons";
import type { Option, Settings } from "./description";

export type { Option, Settings };

/** A value that can be saved as JSON. */
export type Saved = number | string | Saved[];

/** What a game competes for a record with. A result with neither a score nor a time sets no record. */
export interface Result {
  /** A higher score is better, unless the game's description has `fewest`. A score of 0 sets no record. */
  score?: number;
  /** Further numbers that are kept with a best score, for `describeScore`. */
  details?: number[];
  /** A race against the clock has this in place of a score. A shorter time is better. */
  timeMs?: number;
  /** Up to eight short texts, such as "Pieces 120", that the ending shows. */
  figures?: string[];
  /** The settings of the next level. The ending then offers that, in place of the same round again. */
  next?: Settings;
  /** The last screen stays in view until the player presses something. */
  lingers?: boolean;
}

/**
 * How a game that is under way stands, for the pause menu and the ending. A player who gives it up is warned that its score will not count.
 */
export interface Standing extends Result {
  /** The kind of game that is being played, such as "Sprint" or "4x4". */
  mode?: string;
  /** How far the player has got, such as "Score 120". */
  figure: string;
}

/** A row of the pause menu that has no button of its own. */
export interface MenuAction {
  label: string;
  /** The row is dimmed while this is false. */
  canRun(): boolean;
  run(): void;
}

export interface Game extends Omit<Controls, "pressMenu" | "isBrisk"> {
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
  /** Is asked for the pause menu and the ending. */
  standing(): Standing;
  /** The text of the Controls page, as `listControls` makes it, or a function that gives it for the settings in play. */
  controls: string | ((settings: Settings) => string);

  /**
   * The text of the title bar on the large screen. A game that has a title is drawn between the title bar and
   * the task bar. A game without one has the whole screen.
   */
  title?: string;
  /** The text of the task bar, for a game that has a title. */
  note?: string;
  /** These two take the place of the description's. A game with no options at all has no menu before it, and starts at once. */
  options?: Option[];
  hasDeals?: boolean;
  /** Whether these settings may be chosen together. */
  allows?(settings: Settings): boolean;
  /** If this is present, the pause menu has the options for comfort too. It is told of a change, and draws nothing. */
  applySettings?(settings: Settings): void;
  /**
   * The names of what X and Y do, which the pause menu lists. In a game that has them, Menu+Left acts as X
   * and Menu+Right acts as Y.
   */
  actions?: string[];
  /** Further actions, for a game that has both of those. Menu+Up runs the first. */
  moreActions?: MenuAction[];
  /** Whether X or Y would do anything now. */
  canAct?(button: number): boolean;
  /**
   * A game can keep several best results. This returns a small index for the one that these settings compete
   * for.
   */
  category?(settings: Settings): number;
  /** Names a category on the Records page. */
  describeCategory?(category: number): string;
  /** Puts the lowest that each of the `details` has been into words, for the Records page. */
  describeLeast?(details: number[]): string;
  /** Puts a score and its details into words. Without this, the score is shown alone. */
  describeScore?(score: number, details: number[]): string;
  /**
   * Nothing in a puzzle moves unless the player moves it. So it resumes at once, where any other game is
   * first shown for a moment, and it is also saved whenever the player stops to think.
   */
  isPuzzle?: boolean;
}

/**
 * Ends the game and stops its timers, as soon as the present input or timer has been handled. The last screen
 * stays in view. To animate it, defer a task after this call and start the timers from there.
 */
export type Finish = (headline: string, won: boolean, result: Result) => void;

/**
 * The default export of a game's index.ts. The game's modules are run afresh each time that the player enters
 * it.
 */
export type OpenGame = (finish: Finish) => Game;

/** What running a cartridge's file gives: the game's default export, and these two from its description. As JSON, the options take no RAM. */
export type Cartridge = [open: OpenGame, options: string | undefined, hasDeals: boolean];
