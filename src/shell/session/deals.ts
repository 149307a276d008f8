// A deal's number is the seed of its round, so the same number gives the same round on every board.
import { entropy } from "#system";
import { HIGHEST_DEAL, seedRandom, setDeal } from "../../platform/random";
import { hasDeals } from "../cartridges";

/** The deal that the player has asked to play next, or 0 for any. */
export let wantedDeal = 0;

export function wantDeal(deal: number): void {
  wantedDeal = deal;
}

export function seedRound(): void {
  seedRandom(entropy());
  if (hasDeals) setDeal(wantedDeal || 1 + ((entropy() >>> 1) % HIGHEST_DEAL));
}
