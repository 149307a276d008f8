import { STRIDE } from "./pieces.const";

/** Rows above the visible well: a ceiling of two, and four in which pieces enter and can be kicked. */
export const TOP_ROW = 6;
export const FLOOR_ROW = TOP_ROW + 20;
export const CELL_COUNT = (FLOOR_ROW + 1) * STRIDE;
export const WALL = 8;

/** Where a box whose left edge is at column 3 and whose top is on the top visible row has its corner. */
export const ENTRY = TOP_ROW * STRIDE + 4;
