import { STRIDE } from "./pieces.const";

/**
 * The first visible row. Above it are four rows in which pieces enter and can be kicked, and a ceiling of
 * two.
 */
export const TOP_ROW = 6;
export const FLOOR_ROW = TOP_ROW + 20;
export const FIRST_COLUMN = 0;
export const LAST_COLUMN = 9;
export const CELL_COUNT = (FLOOR_ROW + 1) * STRIDE;

/**
 * A cell holds a digit's character code, so that rows are saved and drawn just as they are: "0" is empty, "1" to "7"
 * are the pieces' colours, and "8" is wall or garbage. Cells that are joined by `|` exceed EMPTY if any of them is filled.
 */
export const EMPTY = 48;
export const FIRST_COLOUR = EMPTY + 1;
export const WALL = EMPTY + 8;
export const GARBAGE = WALL;
export const OPEN_ROW = "800000000008";

/** The position of a box whose left edge is at column 3, and whose top is on the first visible row. */
export const ENTRY = TOP_ROW * STRIDE + 4;
