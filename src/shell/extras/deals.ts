// A deal's number is the seed of its game, so the same number gives the same game on every board.
import { entropy } from "#system";
import type { Settings } from "../../platform/game";
import { dealNumber, HIGHEST_DEAL, setDeal } from "../../platform/random";
import { showKeypad } from "./keypad";
import { DIGIT_KEYS } from "./layout.const";

/** The deal that the player has asked to play next, or 0 for any. */
let wantedDeal = 0;
/** A deal is the same again only with the same settings. */
let wantedSettings: Settings | undefined;
let dealtSettings: Settings;

export function wantDeal(deal: number): void {
  wantedDeal = deal;
  wantedSettings = undefined;
}

export function wantSameDeal(): void {
  wantedDeal = dealNumber;
  wantedSettings = dealtSettings;
}

/** Says which settings the game that is under way has. */
export function noteDealt(settings: Settings): void {
  dealtSettings = settings;
}

/** Seeds the next game, and returns its settings. Those are the menu's, unless it is to be the same deal again. */
export function deal(settings: Settings): Settings {
  dealtSettings = (wantedSettings || settings).slice();
  setDeal(wantedDeal || 1 + ((entropy() >>> 1) % HIGHEST_DEAL));
  wantDeal(0);
  return dealtSettings;
}

export const describeWantedDeal = (): string => "" + (wantedDeal || "Any");

export function askForDeal(done: () => void): void {
  showKeypad("Deal", "" + (wantedDeal || ""), DIGIT_KEYS, ("" + HIGHEST_DEAL).length, (typed) => {
    // Espruino would read a number that starts with 0 as octal.
    wantDeal(parseInt("0" + typed, 10));
    done();
  });
}
