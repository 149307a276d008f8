// Modern's well is as large as the screen allows.
import { HAS_FRAME, HEIGHT, LARGE, MONO, NARROW, WIDTH, type Area } from "espruino-arcade/game";
import { TOP_ROW } from "../../shared/tetris/rules/well.const";
import { HAS_ONE_GRID } from "../../shared/tetris/view/grid.const";
import * as usual from "../../shared/tetris/view/places.const";

/** The thickness of the walls, and the space between panels. */
export const WALL = LARGE ? 3 : 2;
export const GAP = LARGE ? 4 : WIDTH > 128 ? 1 : 0;
/** A tall screen has all its panels to the right of the well. */
export const IS_TALL = HEIGHT > WIDTH;
/** The narrowest panel that holds the figures and the words about a clear. */
export const LEAST_PANEL = LARGE ? 64 : 42;

function cellSize(): number {
  if (NARROW) return 5;
  if (HAS_ONE_GRID) return usual.WELL_WIDTH / 10;
  const width = WIDTH - 2 * WALL - LEAST_PANEL - (LARGE ? 3 * GAP : 0);
  return Math.floor(Math.min((HEIGHT - 2 * WALL) / 20, (width + 1) / 10));
}

export const CELL = cellSize();
export const WELL_WIDTH = 10 * CELL;
export const WELL_HEIGHT = 20 * CELL;

function leftEdge(): number {
  if (HAS_ONE_GRID) return usual.WELL_X;
  if (IS_TALL) return WALL + (LARGE ? GAP : 0);
  return Math.max((WIDTH - WELL_WIDTH) >> 1, LEAST_PANEL + 2 * GAP + WALL);
}

export const WELL_X = leftEdge();
/** With a frame the well starts at the top edge, which hides a piece that is still above it. */
export const WELL_Y = HAS_FRAME ? 0 : (HEIGHT - WELL_HEIGHT) >> 1;
export const WELL: Area = [WELL_X, WELL_Y, WELL_WIDTH, WELL_HEIGHT];
export const ORIGIN_Y = WELL_Y - TOP_ROW * CELL;

/** So much of each side wall lights up for a feat. On a mono screen that is the gap between wall and cells. */
export const RAIL = MONO ? 1 : WALL;
