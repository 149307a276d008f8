// The size and the place of the well's cells.
import {
  BLACK,
  HAS_FRAME,
  makeLooks,
  makeShapes,
  NARROW,
  type Look,
  type Shapes,
} from "espruino-arcade/game";
import { TOP_ROW } from "../rules/well.const";
import { WELL_X, WELL_Y } from "./places.const";
import { bevelled, CELL, OUTLINES, TRAIL_OUTLINES } from "./shapes.const";

export interface Grid {
  cell: number;
  wellX: number;
  /** Where cell 0 of the well would be on the screen. That cell is part of the wall, far above the visible rows. */
  originX: number;
  originY: number;
  shapes: Shapes;
  trails: Shapes;
  /** The look of an empty cell. */
  blank: Look;
  /** One shape, which is a whole row. A grid has it if its empty cells are more than plain black. */
  row?: Shapes;
}

/** On these screens the usual well is already as large as it can be, so no rule set has a grid of its own. */
export const HAS_ONE_GRID = HAS_FRAME && !NARROW;

/** `pattern` is a cell as `makeShapes` takes it. */
export const makeGrid = (pattern: string[], wellX: number, wellY: number, blank: Look): Grid => ({
  cell: pattern.length,
  wellX,
  originX: wellX - pattern.length,
  originY: wellY - TOP_ROW * pattern.length,
  shapes: makeShapes(OUTLINES, pattern, wellY),
  trails: makeShapes(TRAIL_OUTLINES, pattern, wellY),
  blank,
});

const [blank] = makeLooks([[BLACK, BLACK, BLACK]], bevelled(CELL));
export const {
  originX: ORIGIN_X,
  originY: ORIGIN_Y,
  shapes: SHAPES,
  trails: TRAILS,
  blank: BLANK_LOOK,
} = makeGrid(bevelled(CELL), WELL_X, WELL_Y, blank);
