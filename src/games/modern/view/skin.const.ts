// How Modern's cells look.
import {
  BLACK,
  EIGHT_COLOURS,
  HAS_FRAME,
  madeOnCall,
  makeLooks,
  makeShapes,
  makeTiles,
  MONO,
  NARROW,
  plotSprite,
  rgb,
  WHITE,
  type Sprite,
} from "espruino-arcade/game";
import { HAS_ONE_GRID, makeGrid } from "../../shared/tetris/view/grid.const";
import { bevelled } from "../../shared/tetris/view/shapes.const";
import {
  drawShape,
  HOLLOW,
  packPreviews,
  PIECE_COLOURS,
  SOLID,
  SPACED,
} from "../../shared/tetris/view/skins.const";
import type { Bevel, Skin } from "../../shared/tetris/view/skins.const";
import { PREVIEW_CELL, PREVIEW_PITCH } from "./layout.const";
import { CELL, WELL_X, WELL_Y } from "./well.const";

const square = (side: number, digit: (x: number, y: number) => number): string[] =>
  Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => digit(x, y)).join(""));

/** A face within four slopes, which meet at the corners as those of a picture frame do. */
const mitred = (side: number): string[] =>
  square(side, (x, y) => {
    const [near, far] = [Math.min(x, y), side - 1 - Math.max(x, y)];
    return Math.min(near, far) >= (side > 8 ? 2 : 1) || near === far ? 1 : near < far ? 2 : 3;
  });

/** A ring within the lines that rule the well, which run along each cell's right and bottom. */
const ringed = (side: number): string[] =>
  square(side, (x, y) => (Math.max(x, y) === side - 1 ? 3 : x % (side - 2) && y % (side - 2) ? 1 : 2));

/** Goes this share of the way from a full colour to black, with 0, or to white, with 1. */
function toward(end: number, share: number, colour: number): number {
  const part = (shift: number, most: number): number =>
    Math.round(255 * ((((colour >> shift) & most) / most) * (1 - share) + end * share));
  return rgb(part(11, 31), part(5, 63), part(0, 31));
}

function bevelOf(colour: number): Bevel {
  if (HAS_FRAME) return [colour, WHITE, BLACK];
  return [colour, toward(1, 0.55, colour), toward(0, 0.45, colour)];
}

const RULE = HAS_FRAME ? BLACK : rgb(24, 28, 48);
const EMPTY: Bevel = [BLACK, BLACK, RULE];
const DOT: Bevel = [WHITE, BLACK, BLACK];

// With a frame, the shapes hold the pattern, so every look has the same one.
const block = NARROW ? ringed(CELL) : HAS_FRAME ? bevelled(CELL) : mitred(CELL);
const ring = HAS_FRAME ? block : ringed(CELL);

// In mono the piece is solid, the pile is nearly so, and the ghost is only a dot for each cell.
const live = MONO ? [SOLID] : PIECE_COLOURS.map(bevelOf);
const locked = MONO ? [NARROW ? SPACED : HOLLOW] : live;
const ghosts = MONO
  ? [DOT]
  : PIECE_COLOURS.map((colour): Bevel =>
      EIGHT_COLOURS ? [BLACK, colour, colour] : [BLACK, toward(0, 0.25, colour), RULE],
    );

/** A screen that has no grey gets a chequer, or where a cell is too small for that, a lighter block. */
function drawGarbage(): Sprite {
  if (!HAS_FRAME) return drawShape(["#"], bevelOf(rgb(120, 120, 120)), block);
  if (CELL < 5) return drawShape(["#"], SPACED, block);
  return plotSprite(CELL, CELL, (x, y) => ((x + y) % 2 || Math.max(x, y) === CELL - 1 ? BLACK : WHITE));
}

export const GHOST_LOOKS = makeLooks(ghosts, ring);
export const [MONO_GHOST_LOOK] = GHOST_LOOKS;

const grid = makeGrid(block, WELL_X, WELL_Y, makeLooks([EMPTY], ring)[0]);
if (!HAS_FRAME) grid.row = makeShapes([["#".repeat(10)]], block);

export const SKIN = madeOnCall<Skin>({
  live: makeLooks(live, block),
  locked: makeLooks(locked, block),
  cells: makeTiles({
    0: drawShape(["#"], EMPTY, ring),
    ...Object.fromEntries(
      [..."1234567"].map((digit, piece) => [digit, drawShape(["#"], locked[piece % locked.length], block)]),
    ),
    8: drawGarbage(),
  }),
  // Mono previews touch one another, so each includes its margins.
  previews: packPreviews(
    live,
    (HAS_FRAME ? bevelled : mitred)(PREVIEW_CELL),
    1,
    MONO ? PREVIEW_PITCH / PREVIEW_CELL : 2,
  ),
  ...(!HAS_ONE_GRID && { grid }),
});
