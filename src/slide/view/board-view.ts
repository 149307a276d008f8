import { drawBevel } from "../../platform/desktop";
import { LARGE, MONO } from "../../platform/device.const";
import { ALIGN_CENTRE, label, paint, useFont } from "../../platform/screen";
import { columnOf, columns, gap, rowOf, rows, tiles } from "../rules/board";
import {
  ARROW_SCALE,
  BOARD_HEIGHT,
  BOARD_WIDTH,
  CENTRE_X,
  CENTRE_Y,
  FRAME,
  FRAME_COLOUR,
  GOAL_X,
  GOAL_Y,
  GUTTER,
} from "./layout.const";
import { GAP_MARKS, MARK_SIZE, NO_ARROW } from "./marks.const";
import { drawHalfSizePicture, drawPicture, pictureHeight, pictureWidth } from "./picture";

export type Colours = [background: number, tile: number, text: number];

let showsPicture: boolean;
export let background: number;
let tileColour: number;
let textColour: number;

export let boardX: number;
export let boardY: number;
/** From one cell to the next. A tile is smaller by the gutter. */
export let pitchX: number;
export let pitchY: number;
export let tileWidth: number;
export let tileHeight: number;
let textScale: number;

export function layOutBoard(withPicture: boolean, colours: Colours): void {
  showsPicture = withPicture;
  background = colours[0];
  tileColour = colours[1];
  textColour = colours[2];
  pitchX = ((withPicture ? pictureWidth : BOARD_WIDTH) / columns) | 0;
  pitchY = ((withPicture ? pictureHeight : BOARD_HEIGHT) / rows) | 0;
  tileWidth = pitchX - GUTTER;
  tileHeight = pitchY - GUTTER;
  boardX = CENTRE_X - ((pitchX * columns) >> 1);
  boardY = CENTRE_Y - ((pitchY * rows) >> 1);
  // Two digits with a margin round them.
  textScale = Math.min(pitchX / 13, pitchY / 10) | 0;
}

export const xOf = (cell: number): number => boardX + (cell % columns) * pitchX;
export const yOf = (cell: number): number => boardY + ((cell / columns) | 0) * pitchY;

let numberToPaint: number;

function paintNumber(pen: Graphics, left: number, top: number): void {
  if (LARGE) drawBevel(pen, left, top, left + tileWidth - 1, top + tileHeight - 1);
  useFont(pen, textColour, textScale, ALIGN_CENTRE).drawString(
    numberToPaint,
    left + ((tileWidth + textScale) >> 1),
    top + ((tileHeight - 7 * textScale) >> 1),
  );
}

export function drawTile(tile: number, x: number, y: number): void {
  numberToPaint = tile + 1;
  if (showsPicture) drawPicture(x, y, tileWidth, tileHeight, xOf(tile) - boardX, yOf(tile) - boardY);
  else paint(x, y, tileWidth, tileHeight, tileColour, paintNumber);
}

/** `arrow` is a direction, or NO_ARROW. */
export function drawGap(arrow: number): void {
  paint(xOf(gap), yOf(gap), tileWidth, tileHeight, background, (pen, left, top) => {
    if (arrow === NO_ARROW && !(MONO && showsPicture)) return;
    pen
      .setColor(tileColour)
      .drawImage(
        GAP_MARKS[arrow],
        left + ((tileWidth - MARK_SIZE * ARROW_SCALE) >> 1),
        top + ((tileHeight - MARK_SIZE * ARROW_SCALE) >> 1),
        { scale: ARROW_SCALE },
      );
  });
}

/** Fills the board's area and a margin round it. */
function fillBoard(margin: number, colour: number): void {
  paint(
    boardX - margin,
    boardY - margin,
    pitchX * columns - GUTTER + 2 * margin,
    pitchY * rows - GUTTER + 2 * margin,
    colour,
  );
}

export function drawFrame(colour: number): void {
  const x = boardX - GUTTER - FRAME;
  const y = boardY - GUTTER - FRAME;
  const width = pitchX * columns + GUTTER + FRAME;
  const height = pitchY * rows + GUTTER + FRAME;
  paint(x, y, width, FRAME, colour);
  paint(x + width, y, FRAME, height, colour);
  paint(x + FRAME, y + height, width, FRAME, colour);
  paint(x, y + FRAME, FRAME, height, colour);
}

/** The tiles as they stand; or the goal, with the last tile filled in and a picture in one piece. */
export function drawBoard(asGoal: boolean): void {
  drawFrame(FRAME_COLOUR);
  fillBoard(GUTTER, background);
  if (asGoal && showsPicture)
    drawPicture(boardX, boardY, pitchX * columns - GUTTER, pitchY * rows - GUTTER, 0, 0);
  else {
    tiles.forEach((tile, cell) => {
      if (asGoal || cell !== gap) drawTile(asGoal ? cell : tile, xOf(cell), yOf(cell));
      else drawGap(NO_ARROW);
    });
  }
}

/** For the large screen, beside the board. */
export function drawHalfSizeGoal(): void {
  if (showsPicture) return drawHalfSizePicture();
  const width = pitchX >> 1;
  const height = pitchY >> 1;
  const left = GOAL_X - ((width * columns) >> 1);
  const top = GOAL_Y - ((height * rows) >> 1);
  paint(left - 1, top - 1, width * columns + 1, height * rows + 1, background);
  for (let cell = 0; cell < tiles.length - 1; cell++) {
    const x = left + columnOf(cell) * width;
    label([x, top + rowOf(cell) * height, width - 1, height - 1, tileColour, textColour], cell + 1);
  }
}
