// What the window and the terminal are handed: a board that runs in real time, and the tools around it.
import type { Buffer } from "buffer";
import type { ButtonName, Profile } from "../firmware/boards/profile.ts";
import type { SiteGame } from "../toolchain/formats/site.ts";
import type { Picture } from "./picture.ts";

export interface Finger {
  x: number;
  y: number;
}

export interface Status {
  profile: Profile;
  buttons: ButtonName[];
  /** The boards to switch between. */
  boards: Profile[];
  /** The name of the one that the simulator started with. */
  firstBoard: string;
  /** The ids of our games that the board has no room for. */
  leftOut: string[];
  /** The games that the board holds, where the host knows them. */
  games?: SiteGame[];
  /** A sentence on where the saves go. */
  saves: string;
  building: boolean;
  filming: boolean;
  /** Whether the game is held back to the speed of a real board. */
  paced: boolean;
  /** Whether the model of this board's time was fitted to another board. */
  costIsEstimate: boolean;
  /** A watch that ignores touches until its button is pressed. */
  locked: boolean;
  /** A build or firmware error, with its file and line, or why the saves cannot be written. */
  problem?: string;
}

export interface Meters {
  /** The share of a real board's time that the program has asked for. Above 1, the board would fall behind. */
  load: number;
  storageUsed: number;
  storageBytes: number;
  busBytesPerSecond: number;
  wakeUpsPerSecond: number;
}

export interface SavedFile {
  name: string;
  data: Buffer;
}

export interface WorkbenchEvents {
  status: [Status];
  picture: [Picture];
  /** The buttons that are down. */
  held: [ButtonName[]];
  tone: [hertz: number];
  meters: [Meters];
  notice: [string];
  /** A GIF has been recorded, and waits for `takeFilms`. */
  film: [SavedFile];
}

export type Listener<Name extends keyof WorkbenchEvents> = (...values: WorkbenchEvents[Name]) => void;

/** A `holder` names one key, pointer or gamepad button. A button is down while anything holds it. */
export interface Controls {
  hold(holder: string, button: ButtonName): void;
  letGo(holder: string): void;
  /** With no place, lifts it. */
  setFinger(finger?: Finger): void;
}

export interface Workbench extends Controls {
  readonly status: Status;
  on<Name extends keyof WorkbenchEvents>(name: Name, listener: Listener<Name>): this;
  off<Name extends keyof WorkbenchEvents>(name: Name, listener: Listener<Name>): this;
  picture(): Picture;
  /** When nobody can see the screen any more, the game is saved and time stands still. */
  setSeen(seen: boolean): void;
  setPaced(paced: boolean): void;
  /** Opens the pause menu of a game that is being played. */
  pause(): void;
  /** Moves an open menu by a row. */
  scroll(way: "up" | "down"): void;
  /** Gives a digit or "Backspace" to the keypad for a deal's number, if that is open. */
  type(key: string): void;
  pullBattery(): void;
  switchBoard(name: string): Promise<void>;
  usePicture(file: SavedFile): Promise<void>;
  /** The saves as a backup, with the game that is being played. It throws if they cannot be read. */
  backup(): SavedFile;
  restore(backup: SavedFile): Promise<void>;
  screenshot(): Promise<SavedFile>;
  toggleFilming(): Promise<void>;
  /** Each finished GIF is handed out once. */
  takeFilms(): Promise<SavedFile[]>;
  /** All that was played since the board was flashed, as a script for `run`. */
  script(): SavedFile;
}
