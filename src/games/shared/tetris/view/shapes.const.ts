// The pieces' outlines. Poses that differ only in where they lie in their box share a shape.
import { BODY, LARGE, MONO, NARROW, WIDTH } from "espruino-arcade/game";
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

/** A look's first colour is for a cell's inside, its second for the top left edge, and its third for the other. */
export const bevelled = (side: number): string[] =>
  Array.from({ length: side }, (_, y) =>
    y === side - 1 ? "3".repeat(side) : "2" + (y ? "1" : "2").repeat(side - 2) + "3",
  );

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

/** The cells that a shape leaves empty as it falls by a row. */
const trailOf = (shape: string[]): string[] =>
  shape.map((row, y) =>
    row.replace(/#/g, (_: string, x: number) => (y && shape[y - 1][x] === "#" ? "." : "#")),
  );

export const OUTLINES = shapes;
export const TRAIL_OUTLINES = shapes.map(trailOf);
