// All that the games' side asks of the firmware. The build points these names at the board's files.

declare module "#display" {
  /** Draws with the area's top left corner at `left`, `top`. It may be called once for each band of the area. */
  export type Painter = (pen: Graphics, left: number, top: number) => void;

  /** Pictures of one size, each known by a character's code. `packTiles` makes it. */
  export interface TileSheet {
    tileWidth: number;
    tileHeight: number;
    codes: string;
    packed: string;
    /** How much of `packed` each tile takes. On a mono screen `packed` is a font, and this is its widths. */
    size: number | string;
  }

  /**
   * Draws these tiles side by side, with the first one's top left corner at `x`, `y`.
   * On a mono screen, `ink` draws only their lit pixels, and in that colour.
   */
  export type TilePainter = (codes: Uint8Array | number[], x: number, y: number, ink?: number) => void;

  /** Draws a tile with its top left corner at 0, 0, and returns the pen. */
  export type TileMaker = (pen: Graphics, code: number) => Graphics;

  /**
   * One tile's `data` in runs side by side. Three bytes give each run: how many tiles it has, and its top and left
   * edges in pixels from the sprite's corner. Runs that start above the screen's line `edge` are left out.
   */
  export interface TiledSprite {
    runs: Uint8Array;
    data: Bytes;
    count: number;
    /** The tile's height less one. */
    lastLine: number;
    edge: number;
  }

  /** A shape that leaves what is around it alone: an image with `HAS_FRAME`, and otherwise tiled. */
  export type Sprite = string | TiledSprite;

  export function openDisplay(ready: () => void): void;
  export function setDisplayPower(on: boolean): void;

  // Whatever these are given must lie on the screen.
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

  /** Fills an area with `paper`, then lets `painter` draw on it, clipped and without flicker. It is the slowest way. */
  export function paint(
    x: number,
    y: number,
    width: number,
    height: number,
    paper: number,
    painter: Painter,
  ): void;

  /** One tile of a sheet in colour, by its place: what a tiled sprite is made of. */
  export function tileAt(sheet: TileSheet, index: number): Bytes;

  /**
   * Readies the tiles whose codes are in `wanted`, or all. That may take RAM until the painter is dropped.
   * On the large screen, `make` draws each tile into RAM, in place of the sheet's data.
   */
  export function openTiles(sheet: TileSheet, wanted?: string, make?: TileMaker): TilePainter;

  /** A tiled sprite can send `pixels` for each run in place of itself, such as itself and a blank tile. */
  export function stamp(sprite: Sprite, x: number, y: number, pixels?: Bytes): void;

  /** Sends what has changed. The platform calls it after each input and timer. */
  export function present(): void;
}

declare module "#system" {
  export function readFile(name: string, offset?: number, length?: number): string | undefined;
  export function writeFile(name: string, data: string, offset: number): void;
  export function eraseFile(name: string): void;
  /** Makes a file of `size` bytes that starts with `data`. Any old one is erased, even if this then throws for lack of room. */
  export function createFile(name: string, data: string, size: number): void;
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

declare const BUILD: import("./build").BuildFacts;

/** The row of the catalogue that `--start` names. It is filled in last, so that one compile serves every game. */
declare const __firstGame: number;
