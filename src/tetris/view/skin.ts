// How the rule set in play colours its pieces.
import {
  LIVE_PALETTES,
  LOCKED_PALETTES,
  SHAPE_OF_POSE,
  SPRITE_BYTES,
  SPRITES,
  TILE_HEAD,
  TILE_PIXELS,
  EMPTY_PALETTE,
  PREVIEW_PALETTES,
} from "./sprites.const";
import { PANE_IS_SCREEN } from "../../platform/device.const";

export let livePalettes: string[];
export let lockedPalettes: string[];
export let previewPalettes: string[];
/** By what a cell of the well holds. */
export const tiles: string[] = [];

export function tileOf(palette: string): string {
  return TILE_HEAD + palette + TILE_PIXELS;
}

export function paletteOf(palettes: string[], pose: number): string {
  return palettes[pose >> 2] || palettes[0];
}

export function spriteOf(pose: number, palette: string): string {
  const start = SHAPE_OF_POSE[pose] * SPRITE_BYTES;
  return SPRITES.substr(start, 4) + palette + SPRITES.substr(start + 4, SPRITE_BYTES - 4);
}

export function useSkin(ruleSet: number): void {
  livePalettes = LIVE_PALETTES[ruleSet];
  lockedPalettes = LOCKED_PALETTES[ruleSet];
  previewPalettes = PANE_IS_SCREEN ? livePalettes : PREVIEW_PALETTES[ruleSet];
  tiles[0] = tileOf(EMPTY_PALETTE);
  for (let piece = 0; piece < 7; piece++) tiles[piece + 1] = tileOf(paletteOf(lockedPalettes, piece * 4));
}
