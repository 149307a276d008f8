// All that the games' side asks of the firmware. The build points these names at the board's files.

declare module "#display" {
  /** Draws with the area's top left corner at `left`, `top`. It may be called once for each band of the area. */
  export type Painter = (pen: Graphics, left: number, top: number) => void;

  export function openDisplay(ready: () => void): void;
  export function setDisplayPower(on: boolean): void;

  /** Fills an area that lies on the screen with `paper`, then lets `painter` draw on it, clipped and without flicker. */
  export function paint(
    x: number,
    y: number,
    width: number,
    height: number,
    paper: number,
    painter?: Painter,
  ): void;

  /**
   * An area that remembers its pixels, for sprites with transparent parts. With `PANE_IS_SCREEN` it is the
   * screen itself. Otherwise it has its own origin, and its colours are indices into the 16 of `palette`.
   */
  export function openPane(
    x: number,
    y: number,
    width: number,
    height: number,
    palette: Uint16Array,
  ): Graphics;
  export function closePane(): void;

  /** Sends what has changed. The platform calls it after each input and timer. */
  export function present(): void;
}

declare module "#system" {
  export function readFile(name: string, offset?: number, length?: number): string | undefined;
  export function writeFile(name: string, data: string, offset?: number, size?: number): void;
  export function eraseFile(name: string): void;
  /** 0 is silence. */
  export function setTone(hertz: number): void;
  export function entropy(): number;
  /** Keeps a watch from locking its touch screen. */
  export function stayUnlocked(on: boolean): void;
  /** Running out of memory can end a watch, so `watchInput` is then called again. */
  export function onFault(show: (message: string) => void, watchInput: () => void): void;
  export function onExit(callback: () => void): void;
  export function restart(): void;
}

declare module "#input" {
  export function watchInput(): void;
}

/** What the build knows. Only `*.const.ts` files, which run at build time, may read it. */
declare const BUILD: {
  profile: import("../../firmware/boards/profile").Profile;
  screen: import("../../firmware/boards/profile").Screen;
  saveLogBytes: number;
  shortOfRam: boolean;
  /** The game folders to include. */
  games: string[];
  /** The game to boot into, or "". */
  start: string;
  hardwareCheck: boolean;
};
