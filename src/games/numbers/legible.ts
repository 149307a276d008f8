import type { Settings } from "espruino-arcade/game";
import { READABLE } from "./colours.const";
import { BACKGROUND, TEXT, TILE } from "./options.const";

/** Whether the tiles differ from the background, and the text can be read on them. */
export function isLegible(settings: Settings): boolean {
  return settings[TILE] !== settings[BACKGROUND] && !!((READABLE[settings[TILE]] >> settings[TEXT]) & 1);
}
