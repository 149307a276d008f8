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

export interface Game extends Controls {
  /** Sets up a new game, or the one that `save` returned. Draws nothing, and starts no timer. */
  start(settings: Settings, saved?: Saved): void;
  save(): Saved;
  /** Paints the whole screen from the game's state, also after its end. */
  draw(): void;
  /** Starts the game's timers, after `draw`. The shell stops them. */
  run(): void;
  /** See `listControls`. */
  controls: string;

  /** If present, even empty, a new game waits at a menu that offers these. */
  options?: Option[];
  /** Only on colour screens. */
  allows?(settings: Settings): boolean;
  /** What X and Y do, for the pause menu. With these, Menu+Left is X and Menu+Right is Y. */
  actions?: string[];
  /** Which best score a game with these settings competes for: a small index. */
  category?(settings: Settings): number;
  describeBest?(best: Result): string;
  /** A puzzle is also saved whenever the player stops to think. */
  savesWhenIdle?: boolean;
  /** On the large screen, says the outcome in the task bar and covers nothing. */
  endsInTaskBar?: boolean;
}

/** Ends the game and stops its timers; its last screen stays. With no result it sets no record. */
export type Finish = (headline: string, won: boolean, result?: Result) => void;

/** What a game's index.ts exports as its default. Its modules are run afresh on each entry. */
export type OpenGame = (variant: number, finish: Finish) => Game;
