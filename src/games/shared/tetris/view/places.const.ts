// Where the well lies, and the pieces from which a layout is put together.
import {
  BLACK,
  BODY,
  caption,
  HAS_FRAME,
  LARGE,
  madeOnCall,
  makeScene,
  WIDTH,
  type Area,
  type Box,
  type Part,
} from "espruino-arcade/game";
import { CELL, IS_SLIM } from "./shapes.const";

/** Whether the originals' own 320x240 windows fit. */
export const FULL_WIDTH = WIDTH >= 320;
export const WELL_WIDTH = 10 * CELL;
export const WELL_HEIGHT = 20 * CELL;
export const WALL = 2;
/** A panel must hold eight small digits. */
const LEAST_PANEL = 48;
const spareWidth = WIDTH - WELL_WIDTH - 2 * WALL;
/** How many panels fit beside the well. The right one holds no figures if there are two, and may be narrower. */
export const PANELS = IS_SLIM ? 1 : Math.min(2, Math.floor(spareWidth / (LEAST_PANEL - 4)));

const [, bodyTop] = BODY;
export const WELL_X = FULL_WIDTH ? 80 : WALL + (PANELS < 2 ? 0 : Math.max(LEAST_PANEL, spareWidth >> 1));
/** With a frame the well starts at the top edge, which hides a piece that is still above it. */
export const WELL_Y = HAS_FRAME ? 0 : LARGE ? bodyTop + 4 : WALL;
export const WELL: Area = [WELL_X, WELL_Y, WELL_WIDTH, WELL_HEIGHT];

// The places of a layout's values. A rule set may add its own.
export const SCORE_VALUE = 0;
export const LINES_VALUE = 1;

export interface Layout {
  /** What stands around the well, and never changes. */
  scene: string;
  values: Box[];
}

/** A layout, and the top left corner of its one preview. */
export type Plan = [layout: () => Layout, nextX: number, nextY: number];

export const plan = (parts: (Part | Area)[], values: Box[], [nextX, nextY]: Area): Plan => [
  madeOnCall({ scene: makeScene(parts.concat([WELL])), values }),
  nextX,
  nextY,
];

export const filled = ([x, y, width, height]: Area, colour: number): Part => [x, y, width, height, colour];

export const captionOver = (
  [x, y, width]: Area | Box,
  text: string,
  ink: number,
  above: number,
  paper = BLACK,
): Part => caption([x, y - above, width, 8, paper, ink, 1], text);

/** A preview of four cells by two, in the middle of an area. */
export const previewIn = ([x, y, width, height]: Area, cell: number): Area => [
  x + (width >> 1) - 2 * cell,
  y + (height >> 1) - cell,
  4 * cell,
  2 * cell,
];
