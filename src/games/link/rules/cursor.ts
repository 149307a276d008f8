// Where the cursor goes. Up and Down stop in every row that has a tile, and Left and Right at every tile of
// a row, so that no tile is out of reach. The board must not be empty.
import { nearestBit } from "./bits";
import { COLUMNS, lines } from "./board";

/** The next row or column that has a tile, wrapping round the edge if need be. */
function nextLine(line: number, step: number): number {
  do line = (line & COLUMNS) | ((line + step) & 15);
  while (!lines[line]);
  return line;
}

/** The column that the cursor keeps as near to as it can while it goes up and down, as in a text editor. */
let keptColumn: number;
/**
 * Where the last vertical step left the cursor. The kept column holds only while the cursor is still here.
 */
let keptAt: number;

/** The nearest tile in the next row up (-1) or down (1) that has one. */
export function stepVertically(cell: number, step: number): number {
  const row = nextLine(cell >> 4, step);
  if (cell !== keptAt) keptColumn = cell & 15;
  return (keptAt = row * 16 + nearestBit(lines[row], keptColumn));
}

/**
 * The next tile to the left (-1) or right (1). Past the row's last tile, it is the nearest one in the next
 * column that has any.
 */
export function stepSideways(cell: number, step: number): number {
  const column = cell & 15;
  const ahead = lines[cell >> 4] & (step > 0 ? -2 << column : (1 << column) - 1);
  if (ahead) return cell - column + nearestBit(ahead, column);
  const line = nextLine(COLUMNS | column, step);
  return nearestBit(lines[line], cell >> 4) * 16 + line - COLUMNS;
}

/** A tile close to this cell, in its own row if there is one. */
export function tileNear(origin: number): number {
  return stepVertically(origin - 16, 1);
}
