// All that the shell knows of a game. The shell owns its menus, pausing, saving, play time and best scores.
import type { Controls } from "./buttons";

/** Saved as JSON. No objects: their property names differ from build to build. */
export type Saved = number | string | Saved[];

export interface Option {
  label: string;
  /** With commas between them. */
  choices: string;
  initial: number;
}

/** For each option, the index of its choice. */
export type Settings = number[];

/** The first number decides, and more is better. Any others are for `describeBest`. */
export type Result = number[];

/** How a game that is under way stands, for the pause menu. */
export interface Standing {
  /** Such as "Sprint" or "4x4". */
  mode?: string;
  /** Such as "Score 120". */
  figure: string;
  /** What competes for a record if the player gives the game up. */
  result?: Result;
}

export interface Game extends Controls {
  /**
   * Sets up a new game, or the one that `save` returned. Draws nothing, and starts no timer. It reads `saved` through
   * checks.ts, which refuses anything that `save` cannot have returned. It may correct `settings` that the save
   * contradicts, since the oldest saves do not carry their own.
   */
  start(settings: Settings, saved?: Saved): void;
  save(): Saved;
  /**
   * Paints the game from its state, also after its end, and in the middle of play without changing what is shown.
   * It may leave out whatever `needsPaint` says is still there. With `paused`, a menu is about to lie over it.
   */
  draw(paused?: boolean): void;
  /** Starts the game's timers, after `draw`. The shell stops them. */
  run(): void;
  /** At a pause on the large screen, where the game stays in view: ends its animations, and hides what it must. */
  stop?(): void;
  standing(): Standing;
  /** See `listControls`. */
  controls: string;

  /** On the large screen, the game lies between a title bar with this and the task bar. Without it, it has the whole screen. */
  title?: string;
  /** For the task bar. */
  note?: string;
  /** If present, even empty, a new game waits at a menu that offers these. */
  options?: Option[];
  /** Whether these settings may be chosen together. */
  allows?(settings: Settings): boolean;
  /** What X and Y do, for the pause menu. With these, Menu+Left is X and Menu+Right is Y. */
  actions?: string[];
  /** Whether X or Y would do anything now. */
  canAct?(button: number): boolean;
  /** Which best score a game with these settings competes for: a small index. */
  category?(settings: Settings): number;
  /** How many numbers a result has, if more than one. */
  resultLength?: number;
  describeBest?(best: Result): string;
  /** A puzzle is also saved whenever the player stops to think. Any other game is shown for a moment before it resumes. */
  isPuzzle?: boolean;
}

/**
 * Ends the game once the present input or timer is done, and stops its timers. Its last screen stays,
 * and a task that the game deferred before this call may start timers to animate it. With no result it sets no record.
 */
export type Finish = (headline: string, won: boolean, result?: Result) => void;

/** What a game's index.ts exports as its default. Its modules are run afresh on each entry. */
export type OpenGame = (variant: number, finish: Finish) => Game;
