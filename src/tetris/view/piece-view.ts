// Draws the falling piece as one sprite. It remembers what is on the screen, and so can erase just that.
import { PANE_IS_SCREEN, SHORT_OF_RAM } from "../../platform/device.const";
import { present } from "../../platform/screen";
import { pose, position } from "../rules/piece";
import { STRIDE } from "../rules/pieces.const";
import { ORIGIN_X, ORIGIN_Y } from "./layout.const";
import { stamp } from "./pane";
import { cutHeader, cutPixels, headers, livePalettes, lockedPalettes, shapePixels } from "./skin";
import { CELL, EMPTY_PALETTE, GHOST_PALETTE, SHAPE_OF_POSE, SPRITE_CORNERS } from "./sprites.const";

let shownPose: number;
let header: string;
let pixels: string;
let sprite: string;
let eraser: string;
let corner: number;
let shownX: number;
let shownY: number;

/** @hot */
function dress(): void {
  const shape = SHAPE_OF_POSE[(shownPose = pose)];
  header = SHORT_OF_RAM ? cutHeader(shape) : headers[shape];
  pixels = SHORT_OF_RAM ? cutPixels(shape) : shapePixels[shape];
  sprite = header + livePalettes[pose >> 2] + pixels;
  eraser = header + EMPTY_PALETTE + pixels;
  corner = SPRITE_CORNERS[pose];
}

/** @hot */
export function movePiece(isNew?: boolean): void {
  if (!isNew) stamp(eraser, shownX, shownY);
  if (pose !== shownPose) dress();
  const at = position + corner;
  stamp(sprite, (shownX = (at % STRIDE) * CELL + ORIGIN_X), (shownY = ((at / STRIDE) | 0) * CELL + ORIGIN_Y));
}

/** For a plain step, in pixels: cheaper than working the place out afresh. @hot */
export function nudgePiece(right: number, down: number): void {
  stamp(eraser, shownX, shownY);
  stamp(sprite, (shownX += right), (shownY += down));
}

/** For a piece that is not on the screen yet. */
export function drawPiece(): void {
  movePiece(true);
}

/** The piece on the screen has locked there. @hot */
export function drawLocked(): void {
  stamp(header + lockedPalettes[shownPose >> 2] + pixels, shownX, shownY);
}

let ghostPose: number;
let ghost: string;
let ghostY: number;

/** @hot */
function drawGhost(gap: number): void {
  if (pose !== ghostPose) ghost = header + GHOST_PALETTE + pixels;
  ghostPose = pose;
  stamp(ghost, shownX, (ghostY = shownY + gap * CELL));
  // Where the two overlap, the piece is in front.
  if (gap < 4) stamp(sprite, shownX, shownY);
}

/** The ghost is `gap` rows below the piece. */
export function drawWithGhost(gap: number): void {
  drawPiece();
  if (!PANE_IS_SCREEN) present();
  drawGhost(gap);
}

/** @hot */
export function moveWithGhost(gap: number): void {
  if (!PANE_IS_SCREEN && gap > 3 && ghostY - shownY > 3 * CELL) {
    // Far apart, they are sent as two small areas and not as one tall one.
    const oldEraser = eraser;
    const oldX = shownX;
    movePiece();
    present();
    stamp(oldEraser, oldX, ghostY);
  } else {
    stamp(eraser, shownX, ghostY);
    movePiece();
  }
  drawGhost(gap);
}
