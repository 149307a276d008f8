// Draws the falling piece. It remembers what is on the screen, and so can erase just that.
import {
  HAS_FRAME,
  shapeAt,
  slideStamp,
  stamp,
  stampOf,
  type Look,
  type Shape,
  type Stamp,
} from "espruino-arcade/game";
import { pose, position } from "../rules/piece";
import { STRIDE } from "../rules/pieces.const";
import { blank, cell, originX, originY, shapes, trails } from "./grid";
import { SHAPE_CORNERS, SHAPE_OF_POSE } from "./shapes.const";

let liveLooks: Look[];
let lockedLooks: Look[];
let liveLook: Look;

export let shape: Shape;
export let sprite: Stamp;
export let eraser: Stamp;
export let shownX: number;
export let shownY: number;

export function openPiece(live: Look[], locked: Look[]): void {
  liveLooks = live;
  lockedLooks = locked;
}

/** Draws the piece where it now is, in its present pose. @hot */
function drawPose(): void {
  const corner = position + SHAPE_CORNERS[pose];
  eraser = stampOf((shape = shapeAt(shapes, SHAPE_OF_POSE[pose])), blank);
  stamp(
    (sprite = stampOf(shape, liveLook)),
    (shownX = (corner % STRIDE) * cell + originX),
    (shownY = ((corner / STRIDE) | 0) * cell + originY),
  );
}

/** Draws a piece that is not on the screen yet. @hot */
export function drawPiece(): void {
  liveLook = liveLooks[(pose >> 2) % liveLooks.length];
  drawPose();
}

/** Shows a turn. @hot */
export function showTurn(): void {
  stamp(eraser, shownX, shownY);
  drawPose();
}

/** Shows a step sideways, by a cell's width in pixels, which is negative for the left. @hot */
export function showStep(right: number): void {
  if (HAS_FRAME) {
    stamp(eraser, shownX, shownY);
    stamp(sprite, (shownX += right), shownY);
  } else slideStamp(sprite, eraser, (shownX += right) - right, shownY, right);
}

/** Shows the piece lower down. With no frame, a fall of one row erases only the cells that it leaves, so as not to flicker. @hot */
export function showFall(pixelsDown: number): void {
  const isStep = !HAS_FRAME && pixelsDown === cell;
  stamp(isStep ? stampOf(shapeAt(trails, SHAPE_OF_POSE[pose]), blank) : eraser, shownX, shownY);
  stamp(sprite, shownX, (shownY += pixelsDown));
}

/** The piece locks `pixelsDown` below where it is shown. Call this before the next piece enters. @hot */
export function showLocked(pixelsDown: number): void {
  if (pixelsDown) stamp(eraser, shownX, shownY);
  stamp(stampOf(shape, lockedLooks[(pose >> 2) % lockedLooks.length]), shownX, shownY + pixelsDown);
}
