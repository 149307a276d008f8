// Draws the falling piece. It remembers what is on the screen, and so can erase just that.
import {
  EIGHT_COLOURS,
  HAS_FRAME,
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
import { BLANK_LOOK, PALETTE_BYTES, type Looks } from "./skins.const";

export function unpack(looks: Looks): Bytes[] {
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

export let blankLook: Bytes;
let liveLooks: Bytes[];
let lockedLooks: Bytes[];
let liveLook: Bytes;

// The shape that is on the screen. With `HAS_FRAME` it is an image's header and pixels, and otherwise runs of
// cells.
let header: string;
let pixels: string;
let runs: Uint8Array;

export let sprite: Stamp;
export let eraser: Stamp;
export let shownX: number;
export let shownY: number;

export function openPiece(live: Looks, locked: Looks): void {
  [blankLook] = unpack(BLANK_LOOK());
  liveLooks = unpack(live);
  lockedLooks = unpack(locked);
}

/** @hot */
export const spriteOf = (look: Bytes): Stamp =>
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
  drawPose();
}

/** Shows a turn. @hot */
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
 * Shows the piece lower down. @hot
 */
export function showFall(pixelsDown: number): void {
  if (!HAS_FRAME && pixelsDown === CELL) eraseTrail();
  else stamp(eraser, shownX, shownY);
  stamp(sprite, shownX, (shownY += pixelsDown));
}

/** The piece locks `pixelsDown` below where it is shown. Call this before the next piece enters. @hot */
export function showLocked(pixelsDown: number): void {
  if (pixelsDown) stamp(eraser, shownX, shownY);
  stamp(spriteOf(lockedLooks[(pose >> 2) % lockedLooks.length]), shownX, shownY + pixelsDown);
}
