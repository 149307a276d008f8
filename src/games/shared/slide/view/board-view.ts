import {
  bytesOf,
  fill,
  HAS_FRAME,
  label,
  MONO,
  NARROW,
  openTiles,
  quickFill,
  quickLabel,
  type Picture,
} from "espruino-arcade/game";
import { columnOf, columns, gap, lastCell, rowOf, rows, tiles } from "../rules/board";
import {
  BOARD_HEIGHT,
  BOARD_WIDTH,
  CENTRE_X,
  CENTRE_Y,
  FRAME,
  FRAME_COLOUR,
  FRAME_SIDE,
  FRAME_X,
  FRAME_Y,
  GAP_MARKS,
  GOAL_SIDE,
  GOAL_X,
  GOAL_Y,
  GUTTER,
  LIP,
  NO_ARROW,
  NUMBERED_PITCH,
} from "./layout.const";
import { DIGIT_HEIGHT, DIGIT_WIDTH, SMALL_DIGITS } from "./small-digits.const";

/** Halves each channel of an RGB565 colour that has been shifted right by one bit. */
const HALF_MASK = 0x7bef;

/** Undefined where the tiles have only numbers. */
export let art: Picture | undefined;
/** Whether a picture's tiles carry small numbers. */
let showsNumbers: boolean;
export let drawTile: (tile: number, x: number, y: number) => void;
export let background: number;
let tileColour: number;
let textColour: number;

/** The first cell's corner, and the size of all cells with their gutters. */
export let boardX: number;
export let boardY: number;
let boardWidth: number;
let boardHeight: number;
/** The distance from one cell to the next. A tile is smaller than this by the gutter. */
export let pitchX: number;
export let pitchY: number;
export let tileWidth: number;
export let tileHeight: number;
let textScale: number;

/** Whether the board shows the goal, with the last tile filled in, and not the tiles as they stand. */
export let showsGoal: boolean;
/** The hint in the gap: a direction, or NO_ARROW. */
export let arrow: number;

export function setArrow(next: number): void {
  arrow = next;
}

/** A new round starts with no peek and no hint. */
export function clearMarks(): void {
  showsGoal = false;
  arrow = NO_ARROW;
}

export function setColours(newBackground: number, tile: number, text: number): void {
  background = newBackground;
  tileColour = tile;
  textColour = text;
}

/** `numbered` puts a small number in the corner of each of a picture's tiles. */
export function layOutBoard(picture: Picture | undefined, numbered: boolean): void {
  art = picture;
  showsNumbers = numbered;
  pitchX = ((art ? art.width : BOARD_WIDTH) / columns) | 0;
  pitchY = ((art ? art.height : BOARD_HEIGHT) / rows) | 0;
  if (MONO && !NARROW && numbered) pitchX = Math.max(pitchX, NUMBERED_PITCH);
  tileWidth = pitchX - GUTTER;
  tileHeight = pitchY - GUTTER;
  boardX = CENTRE_X - ((boardWidth = pitchX * columns) >> 1);
  boardY = CENTRE_Y - ((boardHeight = pitchY * rows) >> 1);
  // The text is as large as lets two digits fit, with a margin round them.
  textScale = Math.min(pitchX / 13, pitchY / 10) | 0 || 1;
  drawTile = art ? drawPictureTile : drawNumberTile;
}

export function leftOf(cell: number): number {
  return boardX + (cell % columns) * pitchX;
}

export function topOf(cell: number): number {
  return boardY + ((cell / columns) | 0) * pitchY;
}

/** Fills an area, and centres a tile's number in it in small digits. */
function writeSmall(
  x: number,
  y: number,
  width: number,
  height: number,
  tile: number,
  paper: number,
  ink: number,
): void {
  const digits = bytesOf("" + (tile + 1));
  fill(x, y, width, height, paper);
  openTiles(SMALL_DIGITS)(
    digits,
    x + ((width + 1 - digits.length * DIGIT_WIDTH) >> 1),
    y + ((height - DIGIT_HEIGHT) >> 1),
    ink,
  );
}

/** @hot */
function drawNumberTile(tile: number, x: number, y: number): void {
  if (NARROW && pitchX < NUMBERED_PITCH)
    writeSmall(x, y, tileWidth, tileHeight, tile, tileColour, textColour);
  else
    quickLabel(
      x,
      y,
      tileWidth,
      HAS_FRAME ? tileHeight : tileHeight - LIP,
      tileColour,
      textColour,
      textScale,
      tile + 1,
    );
  if (!HAS_FRAME) quickFill(x, y + tileHeight - LIP, tileWidth, LIP, (tileColour >> 1) & HALF_MASK);
}

/** @hot */
function drawPictureTile(tile: number, x: number, y: number): void {
  (art as Picture).draw(
    x,
    y,
    tileWidth,
    tileHeight,
    columnOf(tile) * (((art as Picture).width / columns) | 0),
    rowOf(tile) * pitchY,
  );
  if (showsNumbers) {
    // A light number on a dark patch. The light line round the patch parts it from a dithered picture.
    const width = NARROW ? (tile < 9 ? 5 : 8) : tile < 9 ? 7 : 13;
    const height = NARROW ? 7 : 9;
    if (HAS_FRAME)
      fill(
        x,
        y,
        width < tileWidth ? width + 1 : width,
        height < tileHeight ? height + 1 : height,
        tileColour,
      );
    if (NARROW) writeSmall(x, y, width, height, tile, textColour, tileColour);
    else quickLabel(x, y, width, height, textColour, tileColour, 1, tile + 1);
  }
}

/** Draws the arrow or the cross in a gap that is already empty. @hot */
export function markGap(): void {
  const half = 4 * textScale;
  quickLabel(
    leftOf(gap) + (tileWidth >> 1) - half,
    topOf(gap) + ((tileHeight + 1) >> 1) - half,
    2 * half,
    2 * half,
    background,
    tileColour,
    textScale,
    art || arrow < NO_ARROW ? GAP_MARKS[arrow] : "",
  );
}

/**
 * Draws the frame as four strips round the board. This is for a screen with no frame in memory, where each pixel that is sent
 * takes time, so none should be sent twice.
 */
export function drawFrame(colour: number): void {
  const left = boardX - GUTTER;
  const right = boardX + boardWidth;
  const bottom = boardY + boardHeight;
  fill(FRAME_X, FRAME_Y, left - FRAME_X, FRAME_SIDE, colour);
  fill(right, FRAME_Y, FRAME_X + FRAME_SIDE - right, FRAME_SIDE, colour);
  fill(left, FRAME_Y, right - left, boardY - GUTTER - FRAME_Y, colour);
  fill(left, bottom, right - left, FRAME_Y + FRAME_SIDE - bottom, colour);
}

export function drawBoard(asGoal: boolean, frameColour?: number): void {
  const left = boardX - GUTTER;
  const top = boardY - GUTTER;
  showsGoal = asGoal;
  if (HAS_FRAME) {
    const rim = GUTTER + 2 * FRAME;
    fill(left - FRAME, top - FRAME, boardWidth + rim, boardHeight + rim, frameColour ?? FRAME_COLOUR);
    fill(left, top, boardWidth + GUTTER, boardHeight + GUTTER, background);
  } else {
    for (let x = 0; x <= boardWidth; x += pitchX)
      fill(left + x, top, GUTTER, boardHeight + GUTTER, background);
    for (let y = 0; y <= boardHeight; y += pitchY) fill(left, top + y, boardWidth, GUTTER, background);
  }
  if (asGoal && art && !showsNumbers)
    art.draw(boardX, boardY, boardWidth - GUTTER, boardHeight - GUTTER, 0, 0);
  else {
    for (let cell = 0; cell <= lastCell; cell++) {
      if (asGoal || cell !== gap) drawTile(asGoal ? cell : tiles[cell], leftOf(cell), topOf(cell));
      else {
        fill(leftOf(gap), topOf(gap), tileWidth, tileHeight, background);
        markGap();
      }
    }
  }
}

/** Draws the small copy of the goal that the widest screen shows beside the board. */
export function drawHalfSizeGoal(): void {
  if (art && art.drawHalfSize) return art.drawHalfSize(GOAL_X, GOAL_Y);
  fill(GOAL_X - GOAL_SIDE / 2, GOAL_Y - GOAL_SIDE / 2, GOAL_SIDE, GOAL_SIDE, background);
  for (let cell = 0; cell < lastCell; cell++) {
    const x = GOAL_X + ((leftOf(cell) - CENTRE_X) >> 1);
    const y = GOAL_Y + ((topOf(cell) - CENTRE_Y) >> 1);
    label([x, y, tileWidth >> 1, tileHeight >> 1, tileColour, textColour, 1], cell + 1);
  }
}
