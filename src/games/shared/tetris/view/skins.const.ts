// How each rule set colours its cells.
import {
  BLACK,
  enlarge,
  forColours,
  HAS_FRAME,
  madeOnCall,
  makeLooks,
  makeTiles,
  MONO,
  NARROW,
  plotSprite,
  rgb,
  WHITE,
  type Look,
  type Sprite,
  type Tiles,
} from "espruino-arcade/game";
import type { Grid } from "./grid.const";
import { bevelled, CELL, PREVIEW_CELL, shapeOf } from "./shapes.const";

/** The colours of a cell's inside, its top left edge and its bottom right edge. */
export type Bevel = [inside: number, lit: number, shaded: number];

export interface Skin {
  /**
   * The look of each piece while it falls, and as it locks. A list with fewer than seven looks wraps round.
   */
  live: Look[];
  locked: Look[];
  /** A tile for each digit that a cell of the well can hold. */
  cells: Tiles;
  /** A tile for each piece, or for each kind of cell where the next piece is drawn cell by cell. */
  previews: Tiles;
  /** In place of the usual one. */
  grid?: Grid;
}

const RED = rgb(255, 0, 0);
const BLUE = rgb(0, 0, 255);
const STEEL = rgb(88, 88, 104);
/** The colours of I, O, T, S, Z, J and L. The eight colours have no orange, so its L is white. */
export const PIECE_COLOURS = forColours({
  full: [
    rgb(0, 208, 232),
    rgb(248, 216, 0),
    rgb(176, 72, 232),
    rgb(64, 208, 64),
    rgb(240, 56, 56),
    rgb(56, 104, 248),
    rgb(248, 144, 0),
  ],
  eight: [rgb(0, 255, 255), rgb(255, 255, 0), rgb(255, 0, 255), rgb(0, 255, 0), RED, BLUE, WHITE],
  mono: [WHITE],
});

export const SOLID: Bevel = [WHITE, WHITE, WHITE];
export const SPACED: Bevel = [WHITE, WHITE, BLACK];
export const HOLLOW: Bevel = [BLACK, WHITE, WHITE];
const CLASSIC: Bevel = forColours({
  full: [rgb(0, 128, 0), BLUE, BLUE],
  eight: [rgb(0, 255, 0), BLUE, BLUE],
  mono: SOLID,
});

/** The shape in the middle of a black picture that is so many cells wide and high. */
export function drawShape(shape: string[], look: Bevel, pattern: string[], columns = 1, rows = 1): Sprite {
  const cell = pattern.length;
  const left = ((columns - shape[0].length) * cell) >> 1;
  const top = ((rows - shape.length) * cell) >> 1;
  const at = (x: number, y: number): number =>
    shape[Math.floor(y / cell)]?.[Math.floor(x / cell)] === "#"
      ? look[+pattern[y % cell][x % cell] - 1]
      : BLACK;
  return plotSprite(columns * cell, rows * cell, (x, y) => at(x - left, y - top));
}

const looksOf = (looks: Bevel[]): Look[] => makeLooks(looks, bevelled(CELL));

const packCells = (looks: Bevel[], cell = CELL, times = 1): Tiles =>
  makeTiles({
    0: BLACK,
    ...Object.fromEntries(
      looks.map((look, index) => [index + 1, enlarge(drawShape(["#"], look, bevelled(cell)), times)]),
    ),
  });

/** The code of the first piece's preview. The tile before it is blank, and shows that nothing is held. */
export const FIRST_PREVIEW = "B".charCodeAt(0);

export const packPreviews = (looks: Bevel[], pattern: string[], times = 1, rows = 2): Tiles =>
  makeTiles({
    A: BLACK,
    ...Object.fromEntries(
      [..."BCDEFGH"].map((code, piece) => [
        code,
        enlarge(drawShape(shapeOf(piece * 4), looks[piece % looks.length], pattern, 4, rows), times),
      ]),
    ),
  });

const skin = (live: Bevel[], locked: Bevel[], previews: Tiles): (() => Skin) =>
  madeOnCall({
    cells: packCells(locked),
    live: looksOf(live),
    locked: looksOf(locked),
    previews,
  });

/** A rule set's only preview is this many times as large. A mono screen that lies on its side has room to double it. */
const BIG = MONO && !NARROW ? 2 : 1;
export const BIG_CELL = BIG * PREVIEW_CELL;

const silverLooks = PIECE_COLOURS.map((colour): Bevel =>
  forColours({ full: [colour, WHITE, STEEL], eight: [colour, WHITE, BLACK], mono: SOLID }),
);
const silverCell = forColours<Bevel>({
  full: [rgb(192, 192, 192), WHITE, STEEL],
  eight: SPACED,
  mono: HOLLOW,
});
const silverPreviews = MONO ? [SOLID] : PIECE_COLOURS.map((colour): Bevel => [colour, colour, BLACK]);

export const CLASSIC_SKIN = skin(
  [CLASSIC],
  [MONO ? SPACED : CLASSIC],
  packCells([CLASSIC], PREVIEW_CELL, BIG),
);
export const SILVER_SKIN = skin(
  silverLooks,
  [silverCell],
  HAS_FRAME
    ? packPreviews(silverPreviews, bevelled(PREVIEW_CELL), BIG)
    : packCells(silverPreviews, PREVIEW_CELL),
);
/** With no frame, ready bytes for each whole piece would take 10 KB. So there each is a list of its rows of cells. */
export const SILVER_NEXT_ROWS = madeOnCall(
  PIECE_COLOURS.map((_, piece) =>
    shapeOf(piece * 4).map((row) => row.replaceAll("#", "" + (piece + 1)).replaceAll(".", "0")),
  ),
);
