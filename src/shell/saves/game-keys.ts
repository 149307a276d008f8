// The log knows a game by a number, which is its id's place in a saved list.
import { list } from "../../platform/checks";
import type { Saved } from "../../platform/game";
import { GAME_IDS } from "./format/parts.const";
import { savePayload } from "./log";
import { loadValue, saveValue } from "./values";

export { loadValue };

/** The key of the open game's part 0. */
export let gameKey: number;
/** The list with this game's id added, until that has been saved. Opening a game writes nothing. */
let unsavedIds: Saved[] | undefined;

export function useSavesOf(id: string): void {
  const ids = loadValue(GAME_IDS, list) || [];
  unsavedIds = ids.indexOf(id) < 0 && ids.push(id) ? ids : undefined;
  gameKey = (ids.indexOf(id) + 1) << 8;
}

/** Saves a part of the open game, and returns whether that worked. */
export function savePart(part: number, payload: string): boolean {
  if (unsavedIds && payload && !saveValue(GAME_IDS, unsavedIds)) return false;
  if (payload) unsavedIds = undefined;
  return savePayload(gameKey + part, payload);
}
