// How the rule set in play colours its pieces.
import {
  LIVE_PALETTES,
  SHAPE_COUNT,
  SPRITE_BYTES,
  SPRITE_HEADERS,
  SPRITE_PIXELS,
  LOCKED_PALETTES,
  TILE_HEAD,
  TILE_PIXELS,
  EMPTY_PALETTE,
  PREVIEW_PALETTES,
} from "./sprites.const";
import { PANE_IS_SCREEN, SHORT_OF_RAM } from "../../platform/device.const";

/** Seven, and room for Classic's fifteen poses after them. */
const PIECE_COUNT = 11;

export const cutHeader = (shape: number): string => SPRITE_HEADERS.substr(shape * 4, 4);
export const cutPixels = (shape: number): string => SPRITE_PIXELS.substr(shape * SPRITE_BYTES, SPRITE_BYTES);

/** By shape, where there is room to keep them cut apart. A sprite is its header, a palette and its pixels. */
export const headers: string[] = [];
export const shapePixels: string[] = [];
for (let shape = 0; !SHORT_OF_RAM && shape < SHAPE_COUNT; shape++) {
  headers.push(cutHeader(shape));
  shapePixels.push(cutPixels(shape));
}
/** A shape's width and height are the first two of its four bytes. */
export const sizes = E.toUint8Array(SPRITE_HEADERS);

export let livePalettes: string[];
export let lockedPalettes: string[];
export let previewPalettes: string[];
/** By what a cell of the well holds. */
export let tiles: string[];

export function tileOf(palette: string): string {
  return TILE_HEAD + palette + TILE_PIXELS;
}

/** By pose / 4. */
function forEveryPiece(palettes: string[]): string[] {
  return Array(PIECE_COUNT)
    .fill(0)
    .map((_, piece) => palettes[piece] || palettes[0]);
}

export function useSkin(ruleSet: number): void {
  livePalettes = forEveryPiece(LIVE_PALETTES[ruleSet]);
  lockedPalettes = forEveryPiece(LOCKED_PALETTES[ruleSet]);
  previewPalettes = PANE_IS_SCREEN ? livePalettes : forEveryPiece(PREVIEW_PALETTES[ruleSet]);
  tiles = [EMPTY_PALETTE].concat(lockedPalettes.slice(0, 7)).map(tileOf);
}
