import {
  BLACK,
  drawScene,
  fill,
  HAS_FRAME,
  label,
  MONO,
  openTiles,
  paint,
  WHITE,
  type DrawTiles,
} from "espruino-arcade/game";
import { columns, FIRST_KIND, NO_CELL, rows, tiles } from "../rules/board";
import { cursor, selected } from "../rules/choice";
import { undealt } from "../rules/deal";
import { FACES, TILES } from "./faces.const";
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
  SELECTED_TILE,
  TABLE,
  TABLE_HEIGHT,
  TABLE_SCENE,
  TABLE_WIDTH,
  TABLE_X,
  TABLE_Y,
  WORD_BOX,
} from "./layout.const";

/** Where the corner of cell 0 would be on the screen if the ring's cells were as large as the others. */
let originX: number;
let originY: number;
let drawTiles: DrawTiles;
/** How many pixels the selected face is from its place. */
let hop = 0;

export function placeBoard(kinds: string): void {
  originX = MIDDLE_X - CELL - columns * (CELL / 2);
  originY = MIDDLE_Y - CELL - rows * (CELL / 2);
  drawTiles = openTiles(TILES, " " + kinds);
}

export function cellAt(x: number, y: number): number {
  const column = Math.floor((x - originX) / CELL);
  const row = Math.floor((y - originY) / CELL);
  return (column | row) & ~15 ? NO_CELL : row * 16 + column;
}

/**
 * Draws one cell, with the cursor or the selection if it has either. Those marks stay inside the cell, so
 * drawing the plain tile removes them. During a deal there is nothing to show. @hot
 */
export function drawCell(cell: number): void {
  if (!cell || undealt) return;
  const x = originX + (cell & 15) * CELL;
  const y = originY + (cell >> 4) * CELL;
  const isSelected = cell === selected;
  if (MONO) {
    // The selected tile has a frame, and the cursor's tile is inverted. A tile that is both gets only the
    // frame, because the two together would leave nothing of its face.
    const paper = cell === cursor && !isSelected ? WHITE : BLACK;
    fill(x, y, CELL, CELL, isSelected ? WHITE : paper);
    if (isSelected) fill(x + 1, y + 1, CELL - 2, CELL - 2, BLACK);
    drawTiles([tiles[cell]], x, y + FACE_INSET - (isSelected ? hop : 0), WHITE - paper);
  } else if (isSelected || cell === cursor)
    paint(x, y, CELL, CELL, cell === cursor ? CURSOR : SELECTED_TILE, (pen, left, top) => {
      pen
        .setColor(isSelected ? SELECTED_TILE : CURSOR_TILE)
        .fillRect(left + FRAME, top + FRAME, left + (CELL - FRAME - 1), top + (CELL - FRAME - 1))
        .drawImage(
          FACES[tiles[cell] - FIRST_KIND],
          left + FACE_INSET,
          top + FACE_INSET + (isSelected ? hop : 0),
        );
    });
  else drawTiles([tiles[cell]], x, y);
}

function fillAroundTiles(): void {
  const width = originX + (CELL - TABLE_X);
  const height = originY + (CELL - TABLE_Y);
  fill(TABLE_X, TABLE_Y, TABLE_WIDTH, height, TABLE);
  fill(TABLE_X, TABLE_Y + TABLE_HEIGHT - height, TABLE_WIDTH, height, TABLE);
  fill(TABLE_X, originY + CELL, width, rows * CELL, TABLE);
  fill(TABLE_X + TABLE_WIDTH - width, originY + CELL, width, rows * CELL, TABLE);
}

export function drawBoard(): void {
  if (!HAS_FRAME && !undealt) fillAroundTiles();
  else drawScene(TABLE_SCENE);
  if (undealt) return label(WORD_BOX, "Shuffling");
  for (let row = 1; row <= rows; row++)
    drawTiles(
      new Uint8Array(tiles.buffer, row * 16 + 1, columns),
      originX + CELL,
      originY + row * CELL + (MONO ? FACE_INSET : 0),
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
  return at ? at * CELL + (at > count ? RING - 1 - GAP : (CELL - GAP) >> 1) : CELL - RING;
}

export function drawPath(path: number[], colour: number): void {
  for (let corner = path.length; --corner;) {
    const start = Math.min(path[corner], path[corner - 1]);
    const end = path[corner] + path[corner - 1] - start;
    const left = middleOf(start & 15, columns);
    const top = middleOf(start >> 4, rows);
    if (start < end)
      fill(
        originX + left - PATH_EDGE,
        originY + top - PATH_EDGE,
        middleOf(end & 15, columns) - left + (2 * PATH_EDGE + 1),
        middleOf(end >> 4, rows) - top + (2 * PATH_EDGE + 1),
        colour,
      );
  }
}
