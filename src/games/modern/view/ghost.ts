// Draws the falling piece together with its ghost. A fall needs none of this: any cell of the ghost that the piece hid, it still hides.
import {
  HAS_FRAME,
  MONO,
  present,
  SENDS_ROWS,
  slideStamp,
  stamp,
  stampOf,
  type Stamp,
} from "espruino-arcade/game";
import { drawPiece, eraser, pose, shape, shownX, shownY, showStep, sprite } from "../../shared/tetris";
import { gap } from "../rules/modern";
import { GHOST_LOOKS, MONO_GHOST_LOOK } from "./skin.const";
import { CELL } from "./well.const";

const TALLEST_PIECE = 4;

let ghost: Stamp;
/** Where the piece is level with this, it hides the ghost, so none is drawn. */
let ghostY: number;

/** Where the two overlap, the piece is in front. @hot */
function placeGhost(): void {
  ghostY = shownY + gap * CELL;
  if (!gap) return;
  stamp(ghost, shownX, ghostY);
  if (gap < TALLEST_PIECE) stamp(sprite, shownX, shownY);
}

/** Draws a piece that is not on the screen yet. @hot */
export function showPiece(): void {
  drawPiece();
  ghost = stampOf(shape, MONO ? MONO_GHOST_LOOK : GHOST_LOOKS[pose >> 2]);
  placeGhost();
}

export function erasePiece(): void {
  if (ghostY > shownY) stamp(eraser, shownX, ghostY);
  stamp(eraser, shownX, shownY);
}

/** The ghost must not touch the piece, and must stay at the same height. @hot */
function stepBoth(right: number): void {
  showStep(right);
  slideStamp(ghost, eraser, shownX - right, ghostY, right);
}

/** @hot */
export function showStepWithGhost(right: number): void {
  if (!HAS_FRAME && ghostY === shownY + gap * CELL && gap >= TALLEST_PIECE) stepBoth(right);
  else if (SENDS_ROWS && Math.min(ghostY - shownY, gap * CELL) >= TALLEST_PIECE * CELL) {
    showStep(right);
    present();
    stamp(eraser, shownX - right, ghostY);
    placeGhost();
  } else {
    if (ghostY > shownY) stamp(eraser, shownX, ghostY);
    showStep(right);
    placeGhost();
  }
}
