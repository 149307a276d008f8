// The grid that the well is drawn on. Where `useGrid` is never called, the build writes these values in place.
import { shapeAt, stampOf, type Stamp } from "espruino-arcade/game";
import { BLANK_LOOK, ORIGIN_X, ORIGIN_Y, SHAPES, TRAILS, type Grid } from "./grid.const";
import { WELL_X } from "./places.const";
import { CELL } from "./shapes.const";

export let cell = CELL;
export let wellX = WELL_X;
export let originX = ORIGIN_X;
export let originY = ORIGIN_Y;
export let shapes = SHAPES;
export let trails = TRAILS;
export let blank = BLANK_LOOK;
export let emptyRow: Stamp | undefined;

export function useGrid(grid: Grid): void {
  ({ cell, wellX, originX, originY, shapes, trails, blank } = grid);
  emptyRow = grid.row && stampOf(shapeAt(grid.row, 0), blank);
}
