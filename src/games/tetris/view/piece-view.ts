// Draws the falling piece and its ghost. It remembers what is on the screen, and so can erase just that.
import {
  EIGHT_COLOURS,
  HAS_FRAME,
  present,
  SENDS_ROWS,
  stamp,
  tileAt,
  type Stamp,
  type TiledStamp,
  type TileSheet,
} from "espruino-arcade/game";
import { pose, position } from "../rules/piece";
import { STRIDE } from "../rules/pieces.const";
import { ORIGIN_X, ORIGIN_Y, WELL_Y } from "./places.const";
import {
  CELL,
  HEADERS,
  IMAGE_HEADER_BYTES,
  PIXELS,
  SHAPE_BYTES,
  SHAPE_CORNERS,
  SHAPE_OF_POSE,
  SHAPES,
  TRAIL_BYTES,
  TRAILS,
} from "./shapes.const";
import { BLANK_AND_GHOST, PALETTE_BYTES, type Looks } from "./skins.const";

const TALLEST_PIECE = 4;

function unpack(looks: Looks): Bytes[] {
  const unpacked: Bytes[] = [];
  const count = HAS_FRAME ? (looks as string).length / PALETTE_BYTES : (looks as TileSheet).codes.length;
  for (let index = 0; index < count; index++)
    unpacked.push(
      HAS_FRAME
        ? (looks as string).substr(index * PALETTE_BYTES, PALETTE_BYTES)
        : tileAt(looks as TileSheet, index),
    );
  return unpacked;
}

let blankLook: Bytes;
let ghostLook: Bytes;
let liveLooks: Bytes[];
let lockedLooks: Bytes[];
let liveLook: Bytes;

// The shape that is on the screen. With `HAS_FRAME` it is an image's header and pixels, and otherwise runs of
// cells.
let header: string;
let pixels: string;
let runs: Uint8Array;

let sprite: Stamp;
let eraser: Stamp;
let ghost: Stamp;
let shownX: number;
let shownY: number;
/** How many pixels below the piece its ghost is. At 0 the piece hides it, so none is drawn. */
let ghostDrop: number;

export function openPiece(live: Looks, locked: Looks): void {
  [blankLook, ghostLook] = unpack(BLANK_AND_GHOST());
  liveLooks = unpack(live);
  lockedLooks = unpack(locked);
}

/** @hot */
const spriteOf = (look: Bytes): Stamp =>
  HAS_FRAME ? header + look + pixels : { data: look, count: 0, runs, lastLine: CELL - 1, edge: WELL_Y };

/** Draws the piece where it now is, in its present pose. @hot */
function drawPose(): void {
  const shapeAt = EIGHT_COLOURS ? SHAPE_OF_POSE[pose] : SHAPE_OF_POSE[pose] * SHAPE_BYTES;
  const corner = position + SHAPE_CORNERS[pose];
  if (EIGHT_COLOURS) {
    header = HEADERS[shapeAt];
    pixels = PIXELS[shapeAt];
  } else if (HAS_FRAME) {
    header = SHAPES.substr(shapeAt, IMAGE_HEADER_BYTES);
    pixels = SHAPES.substr(shapeAt + IMAGE_HEADER_BYTES, SHAPE_BYTES - IMAGE_HEADER_BYTES);
  } else runs = E.toUint8Array(SHAPES.substr(shapeAt, SHAPE_BYTES));
  // The eight-colour screen repeats the body of `spriteOf` here, which saves two calls in each turn.
  eraser = EIGHT_COLOURS ? header + blankLook + pixels : spriteOf(blankLook);
  stamp(
    (sprite = EIGHT_COLOURS ? header + liveLook + pixels : spriteOf(liveLook)),
    (shownX = (corner % STRIDE) * CELL + ORIGIN_X),
    (shownY = ((corner / STRIDE) | 0) * CELL + ORIGIN_Y),
  );
}

/** Draws a piece that is not on the screen yet. @hot */
export function drawPiece(): void {
  liveLook = liveLooks[(pose >> 2) % liveLooks.length];
  ghostDrop = 0;
  drawPose();
}

/** Takes the piece and its ghost off the screen. */
export function erasePiece(): void {
  if (ghostDrop) stamp(eraser, shownX, shownY + ghostDrop);
  stamp(eraser, shownX, shownY);
}

/** Shows a turn of a piece that has no ghost. @hot */
export function showTurn(): void {
  stamp(eraser, shownX, shownY);
  drawPose();
}

/**
 * Shows a step sideways, by CELL or -CELL pixels. On a screen with no frame, erasing the piece first would
 * flicker. So there each run of cells is sent together with a blank for the cell that it leaves. @hot
 */
export function showStep(right: number): void {
  if (HAS_FRAME) {
    stamp(eraser, shownX, shownY);
    stamp(sprite, (shownX += right), shownY);
  } else if (right > 0) stamp(sprite, (shownX += CELL) - CELL, shownY, [blankLook, sprite]);
  else stamp(sprite, (shownX -= CELL), shownY, [sprite, blankLook]);
}

function eraseTrail(): void {
  const trail = spriteOf(blankLook) as TiledStamp;
  trail.runs = E.toUint8Array(TRAILS.substr(SHAPE_OF_POSE[pose] * TRAIL_BYTES, TRAIL_BYTES));
  stamp(trail, shownX, shownY);
}

/**
 * Shows the piece lower down. Its ghost needs no redrawing: any of its cells that the piece hid, it still
 * hides. @hot
 */
export function showFall(pixelsDown: number): void {
  if (!HAS_FRAME && pixelsDown === CELL) eraseTrail();
  else stamp(eraser, shownX, shownY);
  stamp(sprite, shownX, (shownY += pixelsDown));
  if (ghostDrop) ghostDrop -= pixelsDown;
}

/** The piece locks `pixelsDown` below where it is shown. Call this before the next piece enters. @hot */
export function showLocked(pixelsDown: number): void {
  if (pixelsDown) stamp(eraser, shownX, shownY);
  stamp(spriteOf(lockedLooks[(pose >> 2) % lockedLooks.length]), shownX, shownY + pixelsDown);
}

/** Where the two overlap, the piece is in front. @hot */
function placeGhost(gap: number): void {
  if (!(ghostDrop = gap * CELL)) return;
  stamp(ghost, shownX, shownY + ghostDrop);
  if (gap < TALLEST_PIECE) stamp(sprite, shownX, shownY);
}

/**
 * Adds the ghost after the piece has been drawn in a new pose. The ghost is `gap` rows below the piece. @hot
 */
export function addGhost(gap: number): void {
  ghost = spriteOf(ghostLook);
  placeGhost(gap);
}

/**
 * Steps the piece and its ghost together. The ghost must not touch the piece, and must stay at the same
 * height. @hot
 */
function stepBoth(right: number): void {
  showStep(right);
  if (right > 0) stamp(ghost, shownX - CELL, shownY + ghostDrop, [blankLook, ghost]);
  else stamp(ghost, shownX, shownY + ghostDrop, [ghost, blankLook]);
}

/** @hot */
export function showStepWithGhost(right: number, gap: number): void {
  if (!HAS_FRAME && ghostDrop === gap * CELL && gap >= TALLEST_PIECE) stepBoth(right);
  else if (SENDS_ROWS && Math.min(ghostDrop, gap * CELL) >= TALLEST_PIECE * CELL) {
    showStep(right);
    present();
    stamp(eraser, shownX - right, shownY + ghostDrop);
    placeGhost(gap);
  } else {
    if (ghostDrop) stamp(eraser, shownX, shownY + ghostDrop);
    showStep(right);
    placeGhost(gap);
  }
}
