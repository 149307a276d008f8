// Prepares shapes that are made of square cells, and the looks that those cells can have.
import { EIGHT_COLOURS, HAS_FRAME } from "./device.const";
import { packBits, packBytes, packWords } from "./pack.const";
import { plot, plotSprite } from "./sheets.const";
import { LONGEST_SIDE } from "./sprite";
import type { Look, Shape, Shapes } from "./stamps";
import { packReady } from "./tiles.const";

/** A square of the digits 1, 2 and 3, which say which colour of a look each pixel takes. */
type Cell = string[];
/** Two bits a pixel, with a palette and a transparent colour. */
const IMAGE_KIND = 2 | 64 | 128;

function checkCell(cell: Cell): void {
  if (!cell.length || cell.some((row) => row.length !== cell.length || /[^123]/.test(row)))
    throw new Error("A cell is a square of the digits 1, 2 and 3");
}

/** An image without its palette, which goes between the two. */
function packImage(shape: string[], cell: Cell): [header: string, pixels: string] {
  const side = cell.length;
  const [width, height] = [shape[0].length * side, shape.length * side];
  const places = plot(width, height, (x, y) =>
    shape[Math.floor(y / side)][Math.floor(x / side)] === "#" ? +cell[y % side][x % side] : 0,
  );
  return [packBytes([width, height, IMAGE_KIND, 0]), packBits(places, 2)];
}

/** As a `TiledStamp` takes them. */
function packRuns(shape: string[], side: number, top: number): string {
  const runs = shape.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].flatMap((run) => [run[0].length, y * side, run.index * side]),
  );
  return packBytes([side - 1, top, ...runs]);
}

/** Each shape is rows of characters, with a # for each cell. With no frame, cells that start above `top` are left out. */
export function makeShapes(shapes: string[][], cell: Cell, top = 0): Shapes {
  checkCell(cell);
  if (top !== (top & 255)) throw new Error("The top edge of shapes is a whole number from 0 to 255");
  if (shapes.some((shape) => Math.max(shape.length, shape[0].length) * cell.length > LONGEST_SIDE))
    throw new Error(`A shape's sides may be ${LONGEST_SIDE} pixels`);
  if (EIGHT_COLOURS) return shapes.map((shape): Shape => packImage(shape, cell));
  const texts = shapes.map((shape) =>
    HAS_FRAME ? packImage(shape, cell).join("") : packRuns(shape, cell.length, top),
  );
  const size = Math.max(...texts.map((text) => text.length));
  return { packed: texts.map((text) => text.padEnd(size, "\0")).join(""), size };
}

/** Each look is three colours. */
export function makeLooks(looks: number[][], cell: Cell): Look[] {
  checkCell(cell);
  if (looks.some((look) => look.length !== 3)) throw new Error("A look is three colours");
  return looks.map((look) =>
    HAS_FRAME
      ? packWords([0, ...look])
      : packReady(plotSprite(cell.length, cell.length, (x, y) => look[+cell[y][x] - 1])),
  );
}
