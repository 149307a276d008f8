// How each rule set colours its cells.
import {
  BLACK,
  enlarge,
  forColours,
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
import { bevelled, CELL, PREVIEW_CELL, shapeOf } from "./shapes.const";

/** The colours of a cell's inside, its top left edge and its bottom right edge. */
type Bevel = [inside: number, lit: number, shaded: number];

export interface Skin {
  /**
   * The look of each piece while it falls, and as it locks. A list with fewer than seven looks wraps round.
   */
  live: Look[];
  locked: Look[];
  /** A tile for each digit that a cell of the well can hold. */
  cells: Tiles;
  /** Classic shows its next piece cell by cell. The others have a tile for each piece. */
  previews: Tiles;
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

const SOLID: Bevel = [WHITE, WHITE, WHITE];
const SPACED: Bevel = [WHITE, WHITE, BLACK];
const HOLLOW: Bevel = [BLACK, WHITE, WHITE];
const CLASSIC: Bevel = forColours({
  full: [rgb(0, 128, 0), BLUE, BLUE],
  eight: [rgb(0, 255, 0), BLUE, BLUE],
  mono: SOLID,
});

const BLANK: Bevel = [BLACK, BLACK, BLACK];

/** The shape in the middle of a black picture, `times` as large. */
function draw(
  shape: string[],
  look: Bevel,
  columns: number,
  rows: number,
  cell: number,
  times: number,
): Sprite {
  const left = ((columns - shape[0].length) * cell) >> 1;
  const top = ((rows - shape.length) * cell) >> 1;
  const parts = bevelled(cell);
  const at = (x: number, y: number): number =>
    shape[Math.floor(y / cell)]?.[Math.floor(x / cell)] === "#"
      ? look[+parts[y % cell][x % cell] - 1]
      : BLACK;
  return enlarge(
    plotSprite(columns * cell, rows * cell, (x, y) => at(x - left, y - top)),
    times,
  );
}

const looksOf = (looks: Bevel[]): Look[] => makeLooks(looks, bevelled(CELL));

const packCells = (looks: Bevel[], cell = CELL, times = 1): Tiles =>
  makeTiles({
    0: BLACK,
    ...Object.fromEntries(looks.map((look, index) => [index + 1, draw(["#"], look, 1, 1, cell, times)])),
  });

/** The code of the first piece's preview. The tile before it is blank, and shows that nothing is held. */
export const FIRST_PREVIEW = "B".charCodeAt(0);

const packPreviews = (looks: Bevel[], times = 1): Tiles =>
  makeTiles({
    A: BLACK,
    ...Object.fromEntries(
      [..."BCDEFGH"].map((code, piece) => [
        code,
        draw(shapeOf(piece * 4), looks[piece % looks.length], 4, 2, PREVIEW_CELL, times),
      ]),
    ),
  });

const skin = (live: Bevel[], locked: Bevel[], previews: Tiles): (() => Skin) =>
  madeOnCall({
    cells: packCells(locked),
    live: looksOf(live),
    locked: looksOf(MONO ? locked.slice(0, 1) : locked),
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
const modernCells = [0, 1, 2, 3, 4, 5, 6]
  .map((piece) => PIECE_COLOURS[piece % PIECE_COLOURS.length])
  .map((colour): Bevel => [colour, colour, BLACK]);
const modernLooks = MONO ? [SOLID] : modernCells;

export const CLASSIC_SKIN = skin(
  [CLASSIC],
  [MONO ? SPACED : CLASSIC],
  packCells([CLASSIC], PREVIEW_CELL, BIG),
);
export const SILVER_SKIN = skin(silverLooks, [silverCell], packPreviews(modernLooks, BIG));
export const MODERN_SKIN = skin(modernLooks, modernCells, packPreviews(modernLooks));

export const [BLANK_LOOK, GHOST_LOOK] = looksOf([
  BLANK,
  forColours({ full: [BLACK, STEEL, STEEL], eight: HOLLOW, mono: [WHITE, BLACK, BLACK] }),
]);
