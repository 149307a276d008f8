import type { TileSheet } from "#display";

/** The bytes of a colour sheet's tile, which stay in flash. A tiled stamp takes them as its `data`. */
export function tileAt({ packed, size }: TileSheet, index: number): string {
  return packed.substr(index * (size as number), size as number);
}
