// The settings and the unfinished round of the game that is open.
import { list, MOST, whole, wholes } from "../../platform/checks";
import { playTime, setPlayTime } from "../../platform/clock";
import type { Result, Saved, Settings } from "../../platform/game";
import { dealNumber, HIGHEST_DEAL, randomState, setDeal } from "../../platform/random";
import { game, readOptions, saveVersion } from "../cartridges";
import { FIRST_TABLE, SETTINGS, UNFINISHED } from "./format/parts.const";
import { gameKey, savePart } from "./game-keys";
import { enterResult, forgetPlace, markOf } from "./tables";
import { loadValue } from "./values";

/** The settings that the next round will start with. */
export let settings: Settings;
/** The settings of the last round that was started or restored. */
export let roundSettings: Settings;
export let isUnderWay: boolean;

/**
 * Saves can be moved to a board with another screen, which offers other choices. So a choice that is not on
 * offer here does not count as damage, and the initial one takes its place.
 */
function readSettings(saved: Saved): Settings {
  const chosen = wholes(saved, 0, MOST);
  const read = (readOptions() || []).map((option, index) =>
    option.choices.split(",")[chosen[index]] ? chosen[index] : option.initial,
  );
  return chosen.length && game.allows && !game.allows(read) ? readSettings([]) : read;
}

/** Loads the settings, and lays these choices over them. Those are saved only if the player changes one. */
export function openSettings(choices: number[][]): void {
  settings = loadValue(gameKey + SETTINGS, readSettings) || readSettings([]);
  for (const [option, choice] of choices) settings[option] = choice;
  if (choices.length) settings = readSettings(settings);
  isUnderWay = false;
  forgetPlace();
  setDeal(0);
}

function restore(saved: Saved): void {
  const [time, state, own, version, deal, random] = list(saved);
  if (whole(version, 0, MOST) !== saveVersion) return;
  roundSettings = readSettings(own);
  setPlayTime(whole(time, 0, MOST), false);
  setDeal(whole(deal, 0, HIGHEST_DEAL), whole(random, -Infinity, Infinity));
  game.start(roundSettings, list(state));
  isUnderWay = true;
}

/** Gives a task that restores the unfinished round, if there is one. It needs most of a small board's stack. */
export const restoring = (): (() => void) => loadValue.bind(0, gameKey + UNFINISHED, restore);

export function saveRound(): boolean {
  return savePart(
    UNFINISHED,
    JSON.stringify([playTime(), game.save(), roundSettings, saveVersion, dealNumber, randomState()]),
  );
}

export function saveSettings(): void {
  savePart(SETTINGS, JSON.stringify(settings));
}

export const categoryOf = (chosen: Settings): number => (game.category ? game.category(chosen) : 0);

/** Forgets the round that is under way, and enters its result in its table. */
export function closeRound(result: Result): void {
  const category = categoryOf(roundSettings);
  isUnderWay = false;
  forgetPlace();
  if (result.next) {
    settings = readSettings(result.next);
    saveSettings();
  }
  // Saving a table clears the round too. If that fails, the round stays as it was last saved, and can be ended again.
  if (!markOf(result) || savePart(FIRST_TABLE + category, enterResult(category, result)))
    savePart(UNFINISHED, "");
  else forgetPlace();
}

export function openRound(chosen: Settings): void {
  forgetPlace();
  setPlayTime(0, false);
  game.start((roundSettings = chosen.slice()));
  isUnderWay = true;
}
