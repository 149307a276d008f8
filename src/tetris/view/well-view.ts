// Draws the well and its piece. It remembers what is on the screen, and so can erase just that.
import { PANE_IS_SCREEN } from "../../platform/device.const";
import { openPane, present } from "../../platform/screen";
import { clearedFrom, clearedRows, pose, position } from "../rules/piece";
import { STRIDE } from "../rules/pieces.const";
import { well } from "../rules/well";
import { FLOOR_ROW, TOP_ROW } from "../rules/well.const";
import { ORIGIN_X, ORIGIN_Y, WELL_HEIGHT, WELL_WIDTH, WELL_X, WELL_Y } from "./layout.const";
import { livePalettes, lockedPalettes, paletteOf, spriteOf, tiles } from "./skin";
import { CELL, EMPTY_PALETTE, GHOST_PALETTE, PANE_PALETTE, SPRITE_CORNERS } from "./sprites.const";

const pane = openPane(WELL_X, WELL_Y, WELL_WIDTH, WELL_HEIGHT, PANE_PALETTE);
const stamp = pane.drawImage.bind(pane);

let shownPose: number;
let sprite: string;
let eraser: string;
let corner: number;
let shownX: number;
let shownY: number;
let ghost: string;
let ghostY: number;

function dress(): void {
  shownPose = pose;
  sprite = spriteOf(pose, paletteOf(livePalettes, pose));
  eraser = spriteOf(pose, EMPTY_PALETTE);
  corner = SPRITE_CORNERS[pose];
}

/** For a piece that is not on the screen yet. */
export function drawPiece(): void {
  if (pose !== shownPose) dress();
  const at = position + corner;
  stamp(sprite, (shownX = (at % STRIDE) * CELL + ORIGIN_X), (shownY = ((at / STRIDE) | 0) * CELL + ORIGIN_Y));
}

export function movePiece(): void {
  stamp(eraser, shownX, shownY);
  drawPiece();
}

let ghostPose: number;

/** Draws the piece and, `gap` rows below it, its ghost. With `erase`, takes the old two away. */
export function drawWithGhost(gap: number, erase: boolean): void {
  const oldX = shownX;
  const oldEraser = eraser;
  const overlaps = ghostY - shownY < 8 * CELL || gap < 8;
  if (erase) stamp(eraser, shownX, shownY);
  if (erase && overlaps) stamp(eraser, shownX, ghostY);
  drawPiece();
  // Far apart, they are sent as two small areas and not as one tall one.
  if (!PANE_IS_SCREEN && !overlaps) present();
  if (erase && !overlaps) stamp(oldEraser, oldX, ghostY);
  if (pose !== ghostPose) ghost = spriteOf((ghostPose = pose), GHOST_PALETTE);
  ghostY = shownY + gap * CELL;
  stamp(ghost, shownX, ghostY);
  if (gap < 4) stamp(sprite, shownX, shownY);
}

/** A row of cells is one string of images, and so one call. */
export function drawRow(y: number, rowOfTiles: string): void {
  if (y >= TOP_ROW)
    pane
      .setFontCustom("", 0, 1, CELL)
      .setFontAlign(-1, -1)
      .drawString(rowOfTiles, ORIGIN_X + CELL, y * CELL + ORIGIN_Y);
}

const tileFor = (cell: number): string => tiles[cell];

export function drawRows(from: number, to: number): void {
  for (let y = from; y <= to; y++) drawRow(y, [].map.call(well[y], tileFor).join(""));
}

export function drawStack(): void {
  drawRows(TOP_ROW, FLOOR_ROW - 1);
}

/** Repaints the rows that the last clear moved. */
export function drawCollapse(): void {
  drawRows(clearedFrom, clearedRows[clearedRows.length - 1]);
}

/** The piece on the screen has locked there. */
export function drawLocked(): void {
  stamp(spriteOf(shownPose, paletteOf(lockedPalettes, shownPose)), shownX, shownY);
}
