import { BLACK, LARGE, MONO, WHITE } from "../../platform/device.const";
import { fill, label, paint, zoom } from "../../platform/screen";
import { soon } from "../jobs";
import { FIRST_KIND, hasTile, NO_CELL, tiles } from "../rules/board";
import { cursor, selected } from "../rules/choice";
import { undealt } from "../rules/deal";
import { FACE_BYTES, FACE_HEADER, FACE_PIXELS } from "./faces.const";
import {
  CELL,
  CELLS_AT_ONCE,
  CURSOR,
  CURSOR_TILE,
  FACE_INSET,
  FACE_SCALE,
  GAP,
  HOP_HEIGHT,
  MIDDLE_X,
  MIDDLE_Y,
  PATH_EDGE,
  RING,
  SELECTED_TILE,
  TABLE,
  TABLE_BOX,
  TILE,
  TILE_END,
  WORD_BOX,
} from "./layout.const";

let columns: number;
let rows: number;
/** The corner of cell 0, were the ring's cells as large as the others. */
let originX: number;
let originY: number;
/** How many pixels up the selected face is. */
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

/** @hot */
function drawFace(pen: Graphics, cell: number, left: number, top: number): void {
  const face = FACE_HEADER + FACE_PIXELS.substr((tiles[cell] - FIRST_KIND) * FACE_BYTES, FACE_BYTES);
  const y = top + FACE_INSET - (cell === selected ? hop : 0);
  if (FACE_SCALE > 1) pen.drawImage(face, left + FACE_INSET, y, zoom(FACE_SCALE));
  else pen.drawImage(face, left + FACE_INSET, y);
}

/** The selected tile has a frame. The cursor inverts any other: both at once would leave nothing of the face. */
function drawMonoTile(pen: Graphics, cell: number, left: number, top: number): void {
  pen.setColor(WHITE);
  if (cell === selected) pen.drawRect(left, top, left + TILE_END, top + TILE_END);
  else if (cell === cursor) pen.fillRect(left, top, left + TILE_END, top + TILE_END).setColor(BLACK);
  drawFace(pen, cell, left, top);
}

/** @hot */
function drawColourTile(pen: Graphics, cell: number, left: number, top: number): void {
  pen
    .setColor(cell === selected ? SELECTED_TILE : cell === cursor ? CURSOR_TILE : TILE)
    .fillRect(left, top, left + TILE_END, top + TILE_END);
  drawFace(pen, cell, left, top);
}

/** Three pixels thick, the outermost of them in the gaps that the tile shares with its neighbours. */
function drawFrame(pen: Graphics, cell: number, colour: number, boardX: number, boardY: number): void {
  const left = boardX + (cell & 15) * CELL;
  const top = boardY + (cell >> 4) * CELL;
  pen
    .setColor(colour)
    .drawRect(left - 1, top - 1, left + (TILE_END + 1), top + (TILE_END + 1))
    .drawRect(left, top, left + TILE_END, top + TILE_END)
    .drawRect(left + 1, top + 1, left + (TILE_END - 1), top + (TILE_END - 1));
}

/** Some cells side by side, and the gaps around them. During a deal there is nothing to show. @hot */
function drawCells(first: number, count: number): void {
  if (!first || undealt) return;
  const x = (first & 15) * CELL - GAP;
  const y = (first >> 4) * CELL - GAP;
  paint(originX + x, originY + y, count * CELL + GAP, CELL + GAP, TABLE, (pen, left, top) => {
    for (let done = 0; done < count; done++)
      if (hasTile(first + done))
        (MONO ? drawMonoTile : drawColourTile)(pen, first + done, left + done * CELL + GAP, top + GAP);
    if (!MONO && cursor) drawFrame(pen, cursor, CURSOR, left - x, top - y);
    if (!MONO && selected) drawFrame(pen, selected, SELECTED_TILE, left - x, top - y);
  });
}

export function redrawCell(cell: number): void {
  if (cell) soon(() => drawCells(cell, 1));
}

export function showShuffling(): void {
  label(WORD_BOX, "Shuffling");
}

export function drawBoard(): void {
  fill(TABLE_BOX[0], TABLE_BOX[1], TABLE_BOX[2], TABLE_BOX[3], TABLE);
  for (let row = 1; row <= rows; row++) {
    if (!LARGE) drawCells(row * 16 + 1, columns);
    else
      for (let done = 0; done < columns; done += CELLS_AT_ONCE)
        drawCells(row * 16 + done + 1, Math.min(CELLS_AT_ONCE, columns - done));
  }
  if (undealt) showShuffling();
}

export function hopSelected(): void {
  hop ^= HOP_HEIGHT;
  drawCells(selected, 1);
}

/** The middle of a row or column, from the origin. The ring's is drawn close to the tiles. */
function middleOf(at: number, count: number): number {
  return at ? at * CELL + (at > count ? RING - 1 - GAP : (CELL - GAP) >> 1) : CELL - RING;
}

function drawSegment(from: number, to: number, colour: number): void {
  const start = Math.min(from, to);
  const end = from + to - start;
  const left = middleOf(start & 15, columns);
  const top = middleOf(start >> 4, rows);
  fill(
    originX + left - PATH_EDGE,
    originY + top - PATH_EDGE,
    middleOf(end & 15, columns) - left + (2 * PATH_EDGE + 1),
    middleOf(end >> 4, rows) - top + (2 * PATH_EDGE + 1),
    colour,
  );
}

export function drawPath(path: number[], colour: number): void {
  path.reduce((from, to) => {
    if (from !== to) soon(() => drawSegment(from, to, colour));
    return to;
  });
}
