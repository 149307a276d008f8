import type { Tiles } from "#display";

/** The bytes of a colour sheet's tile, which stay in flash. */
export function tileAt({ packed, size }: Tiles, index: number): string {
  return packed.substr(index * (size as number), size as number);
}
