// How each rule set colours its cells.
import {
  BLACK,
  doubled,
  forColours,
  HAS_FRAME,
  madeOnCall,
  makePixels,
  MONO,
  NARROW,
  packPalette,
  packTiles,
  rgb,
  WHITE,
  type Pixels,
  type TileSheet,
} from "espruino-arcade/game";
import { CELL, partAt, PREVIEW_CELL, shapeOf } from "./shapes.const";

/** The colours of a cell's inside, its top left edge and its bottom right edge. */
type Look = [inside: number, lit: number, shaded: number];

/**
 * A packed list of looks. With `HAS_FRAME` each is a palette for a shape's image, and otherwise the tile of a
 * cell.
 */
export type Looks = string | TileSheet;

export interface Skin {
  /**
   * The look of each piece while it falls, and as it locks. A list with fewer than seven looks wraps round.
   */
  live: Looks;
  locked: Looks;
  /** A tile for each digit that a cell of the well can hold. */
  cells: TileSheet;
  /** Classic shows its next piece cell by cell. The others have a tile for each piece. */
  previews: TileSheet;
}

const RED = rgb(255, 0, 0);
const BLUE = rgb(0, 0, 255);
const STEEL = rgb(88, 88, 104);
/** The colours of I, O, T, S, Z, J and L. The eight colours have no orange, so its L is white. */
const PIECE_COLOURS = forColours({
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

const SOLID: Look = [WHITE, WHITE, WHITE];
const SPACED: Look = [WHITE, WHITE, BLACK];
const HOLLOW: Look = [BLACK, WHITE, WHITE];
const CLASSIC: Look = forColours({
  full: [rgb(0, 128, 0), BLUE, BLUE],
  eight: [rgb(0, 255, 0), BLUE, BLUE],
  mono: SOLID,
});

const BLANK: Look = [BLACK, BLACK, BLACK];

/** The shape in the middle of a black picture. */
function draw(shape: string[], look: Look, columns: number, rows: number, cell: number): Pixels {
  const left = ((columns - shape[0].length) * cell) >> 1;
  const top = ((rows - shape.length) * cell) >> 1;
  return makePixels(
    columns * cell,
    rows * cell,
    (x, y) => [BLACK].concat(look)[partAt(shape, x - left, y - top, cell)],
  );
}

const drawCell = (look: Look, cell = CELL): Pixels => draw(["#"], look, 1, 1, cell);

function packLooks(looks: Look[]): Looks {
  if (HAS_FRAME) return looks.map((look) => packPalette([0].concat(look))).join("");
  return packTiles(
    "1234567".substr(0, looks.length),
    looks.map((look) => drawCell(look)),
  );
}

const packCells = (looks: Look[], cell = CELL): TileSheet =>
  packTiles(
    "01234567".substr(0, looks.length + 1),
    [BLANK].concat(looks).map((look) => drawCell(look, cell)),
  );

/** The code of the first piece's preview. The tile before it is blank, and shows that nothing is held. */
export const FIRST_PREVIEW = "B".charCodeAt(0);

function packPreviews(looks: Look[]): TileSheet {
  const pieces = [0, 1, 2, 3, 4, 5, 6].map((piece) =>
    draw(shapeOf(piece * 4), looks[piece % looks.length], 4, 2, PREVIEW_CELL),
  );
  return packTiles("ABCDEFGH", [draw(["."], BLANK, 4, 2, PREVIEW_CELL)].concat(pieces));
}

const skin = (live: Look[], locked: Look[], previews: TileSheet): (() => Skin) =>
  madeOnCall({
    cells: packCells(locked),
    live: packLooks(live),
    locked: packLooks(locked),
    previews,
  });

const isDoubled = MONO && !NARROW;
/** The size of a cell in a rule set's only preview. A mono screen that lies on its side has room to double it. */
export const BIG_CELL = isDoubled ? 2 * PREVIEW_CELL : PREVIEW_CELL;
const big = (sheet: TileSheet): TileSheet => (isDoubled ? doubled(sheet) : sheet);

const silverLooks = PIECE_COLOURS.map((colour): Look =>
  forColours({ full: [colour, WHITE, STEEL], eight: [colour, WHITE, BLACK], mono: SOLID }),
);
const silverCell = forColours<Look>({
  full: [rgb(192, 192, 192), WHITE, STEEL],
  eight: SPACED,
  mono: HOLLOW,
});
const modernCells = [0, 1, 2, 3, 4, 5, 6]
  .map((piece) => PIECE_COLOURS[piece % PIECE_COLOURS.length])
  .map((colour): Look => [colour, colour, BLACK]);
const modernLooks = MONO ? [SOLID] : modernCells;

const previews = packPreviews(modernLooks);

export const CLASSIC_SKIN = skin(
  [CLASSIC],
  [MONO ? SPACED : CLASSIC],
  big(packCells([CLASSIC], PREVIEW_CELL)),
);
export const SILVER_SKIN = skin(silverLooks, [silverCell], big(previews));
export const MODERN_SKIN = skin(modernLooks, modernCells, previews);

export const BLANK_LOOK = madeOnCall(packLooks([BLANK]));
export const GHOST_LOOK = madeOnCall(
  packLooks([forColours({ full: [BLACK, STEEL, STEEL], eight: HOLLOW, mono: [WHITE, BLACK, BLACK] })]),
);
export const PALETTE_BYTES = 8;
