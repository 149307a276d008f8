import { BLACK, MONO, WHITE } from "../../platform/device.const";
import { label, paint, zoom } from "../../platform/screen";
import { FIRST_CELL, FIRST_KIND, hasTile, NO_CELL, tiles } from "../rules/board";
import { cursor, selected } from "../rules/choice";
import { undealt } from "../rules/deal";
import { FACE_BYTES, FACE_HEADER, FACE_PIXELS } from "./faces.const";
import {
  CELL,
  CURSOR,
  CURSOR_TILE,
  FACE_INSET,
  FACE_SCALE,
  MIDDLE_X,
  MIDDLE_Y,
  PATH_EDGE,
  RING,
  SELECTED_TILE,
  TABLE,
  TABLE_BOX,
  TILE,
  TILE_SIZE,
  WORD_BOX,
} from "./layout.const";

let columns: number;
let rows: number;
/** The corner of cell 0, were the ring's cells as large as the others. */
let originX: number;
let originY: number;
/** 1 while the selected face is at the top of its hop. */
let hop = 0;

export function placeBoard(boardColumns: number, boardRows: number): void {
  columns = boardColumns;
  rows = boardRows;
  originX = MIDDLE_X - (columns + 2) * (CELL / 2);
  originY = MIDDLE_Y - (rows + 2) * (CELL / 2);
}

export function cellAt(x: number, y: number): number {
  const column = Math.floor((x - originX) / CELL);
  const row = Math.floor((y - originY) / CELL);
  return (column | row) & ~15 ? NO_CELL : row * 16 + column;
}

function drawFace(pen: Graphics, cell: number, left: number, top: number): void {
  const face = FACE_HEADER + FACE_PIXELS.substr((tiles[cell] - FIRST_KIND) * FACE_BYTES, FACE_BYTES);
  const y = top + FACE_INSET - (cell === selected ? hop * FACE_SCALE : 0);
  if (FACE_SCALE > 1) pen.drawImage(face, left + FACE_INSET, y, zoom(FACE_SCALE));
  else pen.drawImage(face, left + FACE_INSET, y);
}

/** The cursor's tile is inverted, and the selected one has a frame. */
function drawMonoTile(pen: Graphics, cell: number, left: number, top: number): void {
  if (cell === cursor) pen.setColor(CURSOR).fillRect(left, top, left + (CELL - 1), top + (CELL - 1));
  pen.setColor(cell === cursor ? BLACK : WHITE);
  if (cell === selected) pen.drawRect(left, top, left + (CELL - 1), top + (CELL - 1));
  drawFace(pen, cell, left, top);
}

/** The cursor's tile has a frame, and the selected one its own colour. */
function drawColourTile(pen: Graphics, cell: number, left: number, top: number): void {
  drawFace(pen, cell, left, top);
  if (cell === cursor)
    pen
      .setColor(CURSOR)
      .drawRect(left, top, left + (TILE_SIZE - 1), top + (TILE_SIZE - 1))
      .drawRect(left + 1, top + 1, left + (TILE_SIZE - 2), top + (TILE_SIZE - 2));
}

export function drawCell(cell: number): void {
  const filled = hasTile(cell);
  if (cell && !undealt)
    paint(
      originX + (cell & 15) * CELL,
      originY + (cell >> 4) * CELL,
      TILE_SIZE,
      TILE_SIZE,
      MONO || !filled ? TABLE : cell === selected ? SELECTED_TILE : cell === cursor ? CURSOR_TILE : TILE,
      filled ? (pen, left, top) => (MONO ? drawMonoTile : drawColourTile)(pen, cell, left, top) : undefined,
    );
}

export function showShuffling(): void {
  label(WORD_BOX, "Shuffling");
}

export function drawBoard(): void {
  label(TABLE_BOX);
  if (undealt) showShuffling();
  else for (let cell = FIRST_CELL; cell < rows * 16 + 16; cell++) if (hasTile(cell)) drawCell(cell);
}

export function hopSelected(): void {
  hop ^= 1;
  drawCell(selected);
}

/** The middle of a row or column, from the origin. The ring's is drawn close to the tiles. */
function middleOf(at: number, count: number): number {
  return !at
    ? CELL - RING
    : at > count
      ? at * CELL + (RING - 1 - CELL + TILE_SIZE)
      : at * CELL + (TILE_SIZE >> 1);
}

export function drawPath(path: number[], colour: number): void {
  path.reduce((from, to) => {
    const start = Math.min(from, to);
    const end = from + to - start;
    if (start < end) {
      const left = middleOf(start & 15, columns);
      const top = middleOf(start >> 4, rows);
      paint(
        originX + left - PATH_EDGE,
        originY + top - PATH_EDGE,
        middleOf(end & 15, columns) - left + (2 * PATH_EDGE + 1),
        middleOf(end >> 4, rows) - top + (2 * PATH_EDGE + 1),
        colour,
      );
    }
    return to;
  });
}
