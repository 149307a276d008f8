// The pieces' outlines. Poses that differ only in where they lie in their box share a shape.
import { BODY, HAS_FRAME, LARGE, MONO, NARROW, packBits, packBytes, WIDTH } from "espruino-arcade/game";
import { POSE_BOXES, STRIDE } from "../rules/pieces.const";

const [, , , bodyHeight] = BODY;
/** A slim colour screen has only the previews beside the well, and the figures under it. */
export const IS_SLIM = !MONO && bodyHeight > 1.5 * WIDTH;
const SLIM_PREVIEW_CELL = 7;
const besideWell = IS_SLIM ? 4 * SLIM_PREVIEW_CELL + 3 : 0;
/** The largest cell with which the well and its walls fit. */
export const CELL = Math.floor(
  Math.min((bodyHeight - (LARGE ? 8 : MONO ? 0 : 4)) / 20, (WIDTH - 4 - besideWell) / 10),
);
/** The cell of a preview. On a narrow screen the previews lie in a strip under the well. */
export const PREVIEW_CELL = NARROW ? 2 : IS_SLIM ? SLIM_PREVIEW_CELL : Math.min(CELL, 9);

/** The parts of a cell, for each of which a look has a colour. A pixel outside the piece is part 0. */
export const INSIDE = 1;
export const LIT_EDGE = 2;
export const SHADED_EDGE = 3;

export function partAt(shape: string[], x: number, y: number, cell = CELL): number {
  if ((shape[Math.floor(y / cell)] || "")[Math.floor(x / cell)] !== "#") return 0;
  if (x % cell === cell - 1 || y % cell === cell - 1) return SHADED_EDGE;
  return x % cell && y % cell ? INSIDE : LIT_EDGE;
}

const isFilled = (row: string): boolean => row.indexOf("#") >= 0;
const leftOf = (box: string[]): number => Math.min(...box.filter(isFilled).map((row) => row.indexOf("#")));

export function shapeOf(pose: number): string[] {
  const rows = POSE_BOXES[pose].filter(isFilled);
  const right = Math.max(...rows.map((row) => row.search(/#\.*$/)));
  return rows.map((row) => row.slice(leftOf(rows), right + 1));
}

const names = POSE_BOXES.map((_, pose) => shapeOf(pose).join(" "));
const distinct = names.filter((name, index) => names.indexOf(name) === index);
const shapes = distinct.map((name) => name.split(" "));

/** For each pose, the offset in the well from the corner of its box to the corner of its shape. */
export const SHAPE_CORNERS = new Uint8Array(
  POSE_BOXES.map((box) => box.map(isFilled).indexOf(true) * STRIDE + leftOf(box)),
);
export const SHAPE_OF_POSE = new Uint8Array(names.map((name) => distinct.indexOf(name)));

/** A two-bit image without its palette, which goes between the header and the pixels. */
function packImage(shape: string[]): string {
  const [width, height] = [shape[0].length * CELL, shape.length * CELL];
  const parts: number[] = [];
  for (let at = 0; at < width * height; at++) parts.push(partAt(shape, at % width, Math.floor(at / width)));
  return packBytes([width, height, 2 | 64 | 128, 0]) + packBits(parts, 2);
}
export const IMAGE_HEADER_BYTES = 4;

/** Packs a shape's runs of cells in the form that a `TiledStamp` takes. */
function packRuns(shape: string[]): string {
  const runs: number[] = [];
  shape.forEach((row, y) =>
    row.replace(/#+/g, (run: string, x: number) => {
      runs.push(run.length, y * CELL, x * CELL);
      return run;
    }),
  );
  return packBytes(runs);
}

/** The cells that a shape leaves empty as it falls by a row. */
const trailOf = (shape: string[]): string[] =>
  shape.map((row, y) =>
    row.replace(/#/g, (_: string, x: number) => (y && shape[y - 1][x] === "#" ? "." : "#")),
  );

function packEvenly(texts: string[]): { packed: string; length: number } {
  const length = Math.max(...texts.map((text) => text.length));
  return { packed: texts.map((text) => text + "\0".repeat(length - text.length)).join(""), length };
}

/** Where the screen has a frame, a shape is an image. Elsewhere it is its runs. */
export const { packed: SHAPES, length: SHAPE_BYTES } = packEvenly(
  shapes.map((shape) => (HAS_FRAME ? packImage(shape) : packRuns(shape))),
);
/**
 * The same images as separate strings. Those of the eight-colour screen are so long that cutting one out of SHAPES
 * would slow every turn.
 */
export const HEADERS = shapes.map((shape) => packImage(shape).slice(0, IMAGE_HEADER_BYTES));
export const PIXELS = shapes.map((shape) => packImage(shape).slice(IMAGE_HEADER_BYTES));
export const { packed: TRAILS, length: TRAIL_BYTES } = packEvenly(
  shapes.map((shape) => packRuns(trailOf(shape))),
);
