// A game of the user's own has a bank of save slots to itself, which is marked with its id.
import { FIRST_OWN_BANK, OWN_BANK_COUNT, OWNER_SLOT } from "../platform/own-banks.const";
import type { Entry } from "./catalogue.const";
import { loadSlot } from "./saves";

/**
 * Returns the slot that has the game's id, or that is free for it. The search starts at a bank that follows from the id, and passes any that another
 * game has taken. So the build's other games and their order do not matter.
 */
export function findOwnerSlot({ folder, slot }: Entry): number {
  let mark = 0;
  for (let tried = 0; tried < OWN_BANK_COUNT; tried++) {
    mark = ((FIRST_OWN_BANK + (((slot >> 8) - FIRST_OWN_BANK + tried) % OWN_BANK_COUNT)) << 8) + OWNER_SLOT;
    if ((loadSlot(mark, String) || folder) === folder) break;
  }
  return mark;
}
