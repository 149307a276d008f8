// How the rule set in play colours its pieces.
import {
  LIVE_PALETTES,
  LOCKED_PALETTES,
  TILE_HEAD,
  TILE_PIXELS,
  EMPTY_PALETTE,
  PREVIEW_PALETTES,
} from "./sprites.const";
import { PANE_IS_SCREEN } from "../../platform/device.const";

/** Seven, and room for Classic's fifteen poses after them. */
const PIECE_COUNT = 11;

export let livePalettes: string[];
export let lockedPalettes: string[];
export let previewPalettes: string[];
/** By what a cell of the well holds. */
export let tiles: string[];

export function tileOf(palette: string): string {
  return TILE_HEAD + palette + TILE_PIXELS;
}

/** By pose / 4. */
const forEveryPiece = (palettes: string[]): string[] =>
  Array(PIECE_COUNT)
    .fill(0)
    .map((_, piece) => palettes[piece] || palettes[0]);

export function useSkin(ruleSet: number): void {
  livePalettes = forEveryPiece(LIVE_PALETTES[ruleSet]);
  lockedPalettes = forEveryPiece(LOCKED_PALETTES[ruleSet]);
  previewPalettes = PANE_IS_SCREEN ? livePalettes : forEveryPiece(PREVIEW_PALETTES[ruleSet]);
  tiles = [EMPTY_PALETTE].concat(lockedPalettes.slice(0, 7)).map(tileOf);
}
