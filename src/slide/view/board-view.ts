import { MONO } from "../../platform/device.const";
import { fill, label, paint, write } from "../../platform/screen";
import { columnOf, columns, gap, rowOf, rows, tiles } from "../rules/board";
import {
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
let numbersPicture: boolean;
export let drawTile: (tile: number, x: number, y: number) => void;
export let background: number;
let tileColour: number;
let textColour: number;

let boardX: number;
let boardY: number;
/** By cell. Bytes take less RAM than an Array, and the board lies left of x 256. */
export let cellX: Uint8Array;
export let cellY: Uint8Array;
/** From one cell to the next. A tile is smaller by the gutter. */
export let pitchX: number;
export let pitchY: number;
export let tileWidth: number;
export let tileHeight: number;
let textScale: number;

/** `numbered` puts a small number in the corner of each of a picture's tiles. */
export function layOutBoard(withPicture: boolean, numbered: boolean, colours: Colours): void {
  showsPicture = withPicture;
  numbersPicture = numbered;
  background = colours[0];
  tileColour = colours[1];
  textColour = colours[2];
  pitchX = ((withPicture ? pictureWidth : BOARD_WIDTH) / columns) | 0;
  pitchY = ((withPicture ? pictureHeight : BOARD_HEIGHT) / rows) | 0;
  tileWidth = pitchX - GUTTER;
  tileHeight = pitchY - GUTTER;
  boardX = CENTRE_X - ((pitchX * columns) >> 1);
  boardY = CENTRE_Y - ((pitchY * rows) >> 1);
  cellX = new Uint8Array(tiles.map((_, cell) => boardX + columnOf(cell) * pitchX));
  cellY = new Uint8Array(tiles.map((_, cell) => boardY + rowOf(cell) * pitchY));
  // Two digits with a margin round them.
  textScale = Math.min(pitchX / 13, pitchY / 10) | 0;
  drawTile = withPicture ? drawPictureTile : drawNumberTile;
}

/** @hot */
function drawNumberTile(tile: number, x: number, y: number): void {
  write(x, y, tileWidth, tileHeight, tileColour, textColour, textScale, tile + 1);
}

function drawPictureTile(tile: number, x: number, y: number): void {
  drawPicture(x, y, tileWidth, tileHeight, cellX[tile] - boardX, cellY[tile] - boardY);
  if (!numbersPicture) return;
  write(x, y, Math.min(tile < 9 ? 6 : 12, tileWidth), 8, background, tileColour, 1, tile + 1);
}

/** `arrow` is a direction, or NO_ARROW. A hint is only ever replaced by a tile, so an empty gap needs no paint. */
export function drawGap(arrow: number): void {
  if (arrow === NO_ARROW && !(MONO && showsPicture)) return;
  paint(cellX[gap], cellY[gap], tileWidth, tileHeight, background, (pen, left, top) =>
    pen
      .setColor(tileColour)
      .drawImage(
        GAP_MARKS[arrow],
        left + ((tileWidth - MARK_SIZE) >> 1),
        top + ((tileHeight - MARK_SIZE) >> 1),
      ),
  );
}

export function drawFrame(colour: number): void {
  const x = boardX - GUTTER - FRAME;
  const y = boardY - GUTTER - FRAME;
  const width = pitchX * columns + GUTTER + FRAME;
  const height = pitchY * rows + GUTTER + FRAME;
  fill(x, y, width, FRAME, colour);
  fill(x + width, y, FRAME, height, colour);
  fill(x + FRAME, y + height, width, FRAME, colour);
  fill(x, y + FRAME, FRAME, height, colour);
}

/** The tiles as they stand; or the goal, with the last tile filled in and a picture in one piece. */
export function drawBoard(asGoal: boolean): void {
  drawFrame(FRAME_COLOUR);
  fill(boardX - GUTTER, boardY - GUTTER, pitchX * columns + GUTTER, pitchY * rows + GUTTER, background);
  if (asGoal && showsPicture)
    drawPicture(boardX, boardY, pitchX * columns - GUTTER, pitchY * rows - GUTTER, 0, 0);
  else {
    for (let cell = 0; cell < tiles.length; cell++) {
      if (asGoal || cell !== gap) drawTile(asGoal ? cell : tiles[cell], cellX[cell], cellY[cell]);
      else drawGap(NO_ARROW);
    }
  }
}

/** For the large screen, beside the board. */
export function drawHalfSizeGoal(): void {
  if (showsPicture) return drawHalfSizePicture();
  const width = pitchX >> 1;
  const height = pitchY >> 1;
  const left = GOAL_X - ((width * columns) >> 1);
  const top = GOAL_Y - ((height * rows) >> 1);
  fill(left - 1, top - 1, width * columns + 1, height * rows + 1, background);
  for (let cell = 0; cell < tiles.length - 1; cell++) {
    const x = left + columnOf(cell) * width;
    label([x, top + rowOf(cell) * height, width - 1, height - 1, tileColour, textColour, 1], cell + 1);
  }
}
