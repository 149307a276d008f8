import {
  BLACK,
  fill,
  HAS_FRAME,
  label,
  MONO,
  needsPaint,
  openTiles,
  paint,
  quickFill,
  WHITE,
  type Area,
  type DrawTiles,
  type Pen,
} from "espruino-arcade/game";
import { EASY_CELL } from "../play/levels.const";
import { columns, FIRST_KIND, hasTile, NO_CELL, rows, tiles } from "../rules/board";
import { cursor, selected } from "../rules/choice";
import { undealt } from "../rules/deal";
import {
  CELL,
  CURSOR,
  CURSOR_TILE,
  FACE_INSET,
  FRAME,
  GAP,
  HOP_HEIGHT,
  MIDDLE_X,
  MIDDLE_Y,
  PATH_EDGE,
  RING,
  SELECTED_FRAME,
  SELECTED_TILE,
  TABLE,
  TABLE_HEIGHT,
  TABLE_WIDTH,
  TABLE_X,
  TABLE_Y,
  TILE,
  TILE_EDGE,
  WORD_BOX,
} from "./layout.const";
import {
  EASY_FACE_BYTES,
  EASY_FACE_LEFT,
  EASY_FACE_TOP,
  EASY_FACES,
  EASY_LIP,
  EASY_TILES,
  FACE_BYTES,
  FACE_LEFT,
  FACES,
  TILES,
} from "./tiles.const";

/** Where the corner of cell 0 would be on the screen if the ring's cells were as large as the others. */
let originX: number;
let originY: number;
/** The side of a cell, and how far below its top a face starts. */
let side: number;
let faceTop: number;
let drawTiles: DrawTiles;
/** How many pixels the selected face is from its place. */
let hop = 0;

function drawFace(pen: Pen, kind: number, left: number, top: number): void {
  const index = kind - FIRST_KIND;
  if (side > CELL)
    pen.drawImage(EASY_FACES.substr(index * EASY_FACE_BYTES, EASY_FACE_BYTES), left + EASY_FACE_LEFT, top);
  else pen.drawImage(FACES.substr(index * FACE_BYTES, FACE_BYTES), left + FACE_LEFT, top);
}

/** Stands in for ready tiles at Easy's size. */
function paintEasyTiles(kinds: Uint8Array | number[], x: number, y: number): void {
  const last = EASY_CELL - GAP - 1;
  let kind: number;
  function painter(pen: Pen, left: number, top: number): void {
    pen
      .setColor(TILE_EDGE)
      .drawRect(left - 1, top - 1, left + last, top + last)
      .drawRect(left, top + last - (EASY_LIP - 1), left + last, top + last)
      .setColor(TABLE)
      .drawRect(left - 1, top - 1, left + last + GAP, top + last + GAP);
    drawFace(pen, kind, left, top + FACE_INSET);
  }
  for (let at = 0; at < kinds.length; at++, x += EASY_CELL) {
    if ((kind = kinds[at]) < FIRST_KIND) fill(x, y, EASY_CELL, EASY_CELL, TABLE);
    else paint(x, y, EASY_CELL, EASY_CELL, TILE, painter);
  }
}

export function placeBoard(kinds: string, isEasy: boolean): void {
  side = isEasy ? EASY_CELL : CELL;
  faceTop = isEasy ? EASY_FACE_TOP : FACE_INSET;
  originX = MIDDLE_X - side - ((columns * side) >> 1);
  originY = MIDDLE_Y - side - ((rows * side) >> 1);
  if (MONO) drawTiles = openTiles(isEasy ? EASY_TILES : TILES);
  else drawTiles = isEasy ? paintEasyTiles : openTiles(TILES, " " + kinds);
}

export function cellAt(x: number, y: number): number {
  const column = Math.floor((x - originX) / side);
  const row = Math.floor((y - originY) / side);
  return (column | row) & ~15 ? NO_CELL : row * 16 + column;
}

/**
 * Draws one cell, with the cursor or the selection if it has either. Those marks stay inside the cell, so
 * drawing the plain tile removes them. During a deal there is nothing to show. @hot
 */
export function drawCell(cell: number): void {
  if (!cell || undealt) return;
  const x = originX + (cell & 15) * side;
  const y = originY + (cell >> 4) * side;
  const isSelected = cell === selected;
  if (MONO) {
    // The cursor's tile is inverted. The selected one flashes between that and a frame, wherever the cursor is.
    const paper = (isSelected ? hop : cell === cursor) ? WHITE : BLACK;
    fill(x, y, side, side, isSelected ? WHITE : paper);
    if (isSelected) fill(x + 1, y + 1, side - 2, side - 2, paper);
    drawTiles([tiles[cell]], x, y + faceTop, WHITE - paper);
  } else if (isSelected || cell === cursor) {
    const frame = cell === cursor ? CURSOR : hop ? SELECTED_TILE : SELECTED_FRAME;
    paint(x, y, side, side, frame, (pen, left, top) => {
      pen
        .setColor(isSelected ? (hop ? SELECTED_FRAME : SELECTED_TILE) : CURSOR_TILE)
        .fillRect(left + FRAME, top + FRAME, left + side - (FRAME + 1), top + side - (FRAME + 1));
      drawFace(pen, tiles[cell], left, top + FACE_INSET + (isSelected ? hop : 0));
    });
  } else drawTiles([tiles[cell]], x, y);
}

/**
 * Draws the tiles that have fallen into `gap` as they were on their way, with `share` of it still to go.
 * `upperGap` is the pair's other cell, if that lies above it.
 */
export function drawFalling(gap: number, upperGap: number, share: number): void {
  const x = originX + (gap & 15) * side;
  const lift = (side * share) | 0;
  let bottom = originY + ((gap >> 4) + 1) * side;
  let top;
  for (; hasTile(gap); gap -= 16) {
    top = originY + (gap >> 4) * side - (upperGap && gap <= upperGap + 16 ? 2 * lift : lift);
    // A mono tile is not as high as its cell.
    if (MONO) fill(x, top, side, bottom - top, TABLE);
    else if (bottom > top + side) fill(x, top + side, side, bottom - top - side, TABLE);
    drawTiles([tiles[gap]], x, MONO ? top + faceTop : top);
    bottom = top;
  }
  top = originY + ((gap >> 4) - (upperGap ? 1 : 0)) * side;
  fill(x, top, side, bottom - top, TABLE);
}

function fillAroundTiles(): void {
  const left = originX + side;
  const top = originY + side;
  const right = left + columns * side;
  const height = rows * side;
  const margins: Area[] = [
    [TABLE_X, TABLE_Y, TABLE_WIDTH, top - TABLE_Y],
    [TABLE_X, top + height, TABLE_WIDTH, TABLE_Y + TABLE_HEIGHT - top - height],
    [TABLE_X, top, left - TABLE_X, height],
    [right, top, TABLE_X + TABLE_WIDTH - right, height],
  ];
  for (const margin of margins) {
    const [x, y, across, down] = margin;
    if (needsPaint(margin)) quickFill(x, y, across, down, TABLE);
  }
}

export function clearTable(): void {
  fill(TABLE_X, TABLE_Y, TABLE_WIDTH, TABLE_HEIGHT, TABLE);
}

export function drawBoard(): void {
  if (!HAS_FRAME && !undealt) fillAroundTiles();
  else clearTable();
  if (undealt) return label(WORD_BOX, "Shuffling");
  for (let row = 1; row <= rows; row++)
    drawTiles(
      tiles.subarray(row * 16 + 1, row * 16 + 1 + columns),
      originX + side,
      originY + row * side + (MONO ? faceTop : 0),
    );
  drawCell(cursor);
  drawCell(selected);
}

export function hopSelected(): void {
  hop ^= HOP_HEIGHT;
  drawCell(selected);
}

/**
 * The distance from the origin to the middle of a row or column. In the ring, the path runs close to the
 * tiles. @hot
 */
function middleOf(at: number, count: number): number {
  return at ? at * side + (at > count ? RING - 1 - GAP : (side - GAP) >> 1) : side - RING;
}

export function drawPath(path: number[], colour: number): void {
  for (let corner = path.length; --corner;) {
    const start = Math.min(path[corner], path[corner - 1]);
    const end = path[corner] + path[corner - 1] - start;
    const left = middleOf(start & 15, columns);
    const top = middleOf(start >> 4, rows);
    if (start < end)
      quickFill(
        originX + left - PATH_EDGE,
        originY + top - PATH_EDGE,
        middleOf(end & 15, columns) - left + (2 * PATH_EDGE + 1),
        middleOf(end >> 4, rows) - top + (2 * PATH_EDGE + 1),
        colour,
      );
  }
}
