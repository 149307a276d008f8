// This is all that the code in src/ asks of the firmware. The build points each module name at the board's
// files.

declare module "#display" {
  /** Draws with the area's top left corner at `left`, `top`. It may be called once for each band of the area. */
  export type Painter = (pen: Graphics, left: number, top: number) => void;

  /**
   * A set of pictures of one size, each of which is known by the code of a character. `makeTiles` makes it.
   */
  export interface Tiles {
    width: number;
    height: number;
    codes: string;
    packed: string;
    /**
     * How many bytes of `packed` each tile takes. On a mono screen `packed` is a font, and this gives its
     * widths.
     */
    size: number | string;
    /** How many times larger a mono screen draws them than `packed` has them. */
    scale?: number;
  }

  /**
   * Draws these tiles side by side, with the first one's top left corner at `x`, `y`.
   * On a mono screen, `ink` draws only their lit pixels, and in that colour. There the code of a line break starts
   * another row of tiles under the last.
   */
  export type DrawTiles = (codes: Uint8Array | number[], x: number, y: number, ink?: number) => void;

  /**
   * A shape that is made of copies of one tile, whose bytes are `data`. The copies lie side by side in runs.
   * `runs` starts with `lastLine`, and the line of the screen above which no run is drawn. It then has three bytes
   * for each run: its number of tiles, then its top and its left edge in pixels from the stamp's corner.
   */
  export interface TiledStamp {
    runs: Uint8Array;
    data: Bytes;
    /**
     * The driver sets this to the length of each run in turn, and can then send the stamp itself as bytes.
     */
    count: number;
    /** The tile's height less one. */
    lastLine: number;
  }

  /**
   * A shape that is drawn without touching what is around it. It is an image if `HAS_FRAME`, and otherwise
   * tiled.
   */
  export type Stamp = string | TiledStamp;

  export function openDisplay(ready: () => void): void;
  export function setDisplayPower(on: boolean): void;

  // Where there is no frame, every area that is passed to the drawing functions must lie wholly on the screen.
  export function fill(x: number, y: number, width: number, height: number, colour: number): void;

  /** Fills an area with `paper`, and centres text in it. The text must fit. */
  export function write(
    x: number,
    y: number,
    width: number,
    height: number,
    paper: number,
    ink: number,
    scale: number,
    text: string | number,
  ): void;

  /** Fills an area with `paper`, then lets `painter` draw on it, clipped and without flicker. It is the slowest way. With no paper, the painter must cover the area. */
  export function paint(
    x: number,
    y: number,
    width: number,
    height: number,
    paper: number | undefined,
    painter: Painter,
  ): void;

  /** Frees the RAM that `paint` keeps for the sizes of area that it has lately been given. */
  export function dropCanvases(): void;

  /** Readies a painter's pen for `drawString`, as `useFont` does. */
  export function textPen(pen: Graphics, scale: number): Graphics;

  /** Prepares the tiles whose codes are in `wanted`, or all of them. Each takes a little RAM until the painter is dropped. */
  export function openTiles(sheet: Tiles, wanted?: string): DrawTiles;

  /**
   * Draws a stamp. For a tiled stamp, `pixels` is sent for each run in place of the stamp alone. It can be
   * a list, such as the stamp followed by a blank tile.
   */
  export function stamp(shape: Stamp, x: number, y: number, pixels?: Bytes): void;

  /** Sends what has changed. The platform calls it after each input and timer. */
  export function present(): void;
}

declare module "#system" {
  export function readFile(name: string, offset?: number, length?: number): string | undefined;
  export function listFiles(pattern: RegExp): string[];
  /** What the flash chose for this board. toolchain/formats/setup.ts writes it. */
  export function readSetup(): import("./setup").Setup;
  /** Sounds a tone on the piezo. A frequency of 0 is silence. */
  export function setTone(hertz: number): void;
  /** Prints a value, for finding a bug: in the terminal for the simulator, and on the console for a board. */
  export function trace(value: unknown): void;
  export function entropy(): number;
  /** While this is on, a press is noticed at once. Some chips then use more power. */
  export function stayAlert(on: boolean): void;
  /** Keeps a watch from locking its touch screen. */
  export function stayUnlocked(on: boolean): void;
  /**
   * Has `show` called on an uncaught error, and when memory runs out. The latter can remove a pin's
   * `setWatch`, so `watchInput` is then called again.
   */
  export function onFault(show: (message: string) => void, watchInput: () => void): void;
  export function onExit(callback: () => void): void;
  export function restart(): void;
}

/** The flash that holds the saves, in two halves that are erased apart. Each call throws if it fails. */
declare module "#save-flash" {
  export const HALF_BYTES: number;
  /** It is empty if there is none. */
  export function readHalf(half: number): string;
  /** Into erased bytes, at a whole number of words from the start, but never at the start itself. */
  export function writeHalf(half: number, data: string, offset: number): void;
  /** Returns false, and does nothing, if the half no longer has pages of flash to itself. */
  export function eraseHalf(half: number): boolean;
  /** Only a watch can be updated with no flasher, and so still hold the files of an earlier release. */
  export function eraseFile(name: string): void;
}

/** The saves of the open game. src/shell/saves/ has these. */
declare module "#saves" {
  export const gameKey: number;
  export function loadValue<Value>(
    key: number,
    read: (saved: import("./game").Saved) => Value,
  ): Value | undefined;
  export function savePart(part: number, payload: string): boolean;
}

declare module "#input" {
  export function watchInput(): void;
}

declare const BUILD: import("./build").BuildFacts;
