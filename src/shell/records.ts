// The settings, best results and unfinished state of the game that is open. Each has a save slot of its own.
import { demand, list, MOST, whole, wholes } from "../platform/checks";
import { playTime, setPlayTime } from "../platform/clock";
import { defer } from "../platform/frame";
import type { Game, Result, Saved, Settings } from "../platform/game";
import { formatTime } from "../platform/screen";
import { FIRST_SAVE_VERSION, HAS_SAVE_VERSIONS, type Entry } from "./catalogue.const";
import { EMPTY_SLOT, loadSlot, saveSlot } from "./saves";

// A game's slots, counted from its first.
const SETTINGS_SLOT = 0;
const BESTS_SLOT = 1;
const UNFINISHED_SLOT = 2;

// Places in an unfinished game's record. The oldest records end after the state.
const PLAY_TIME = 0;
const STATE = 1;
const OWN_SETTINGS = 2;
const SAVE_VERSION = 3;

/**
 * A result in its saved form: a rank, and then any details. The greater rank is the better one, so the rank
 * is the score, or a time with a minus sign. Only `toSavedResult` and `describeSaved` know this.
 */
type SavedResult = number[];
const RANK = 0;
/** Stands in the list of best results for a category that has none yet. */
const NO_BEST = 0;

let game: Game;
let firstSlot: number;
let saveVersion: number;
/** The settings that the next game will start with. */
export let settings: Settings;
/** The settings of the game that is under way, or undefined if no game is. */
export let gameSettings: Settings | undefined;
/** The best result of each category. */
let bests: (SavedResult | typeof NO_BEST)[];

/**
 * Saves can be moved to a board with another screen, which offers other choices. So a choice that is not on
 * offer here does not count as damage, and the initial one takes its place.
 */
function readSettings(saved: Saved): Settings {
  const chosen = wholes(saved, 0, MOST);
  const read = (game.options || []).map((option, index) =>
    option.choices.split(",")[chosen[index]] ? chosen[index] : option.initial,
  );
  return chosen.length && game.allows && !game.allows(read) ? readSettings([]) : read;
}

function readBest(saved: Saved): SavedResult | typeof NO_BEST {
  demand(saved === NO_BEST || wholes(saved, -MOST, MOST).length - 1 === (game.detailCount || 0));
  return saved as SavedResult | typeof NO_BEST;
}

function restore(saved: Saved): void {
  const unfinished = list(saved);
  if (HAS_SAVE_VERSIONS && (unfinished[SAVE_VERSION] || FIRST_SAVE_VERSION) !== saveVersion) return;
  const own = readSettings(unfinished[OWN_SETTINGS] || settings);
  setPlayTime(whole(unfinished[PLAY_TIME], 0, MOST), false);
  game.start(own, list(unfinished[STATE]));
  gameSettings = own;
  // An old record has borrowed the menu's settings, which the player may change. Saving it again gives it its
  // own.
  if (!unfinished[OWN_SETTINGS]) defer(saveGame);
}

/**
 * Loads the settings and the best results. An unfinished game is restored by a deferred task, because
 * restoring it needs most of the call stack.
 */
export function openRecords(opened: Game, entry: Entry): void {
  game = opened;
  firstSlot = entry.slot;
  if (HAS_SAVE_VERSIONS) saveVersion = entry.saveVersion as number;
  settings = loadSlot(firstSlot + SETTINGS_SLOT, readSettings) || readSettings([]);
  bests = loadSlot(firstSlot + BESTS_SLOT, (saved) => list(saved).map(readBest)) || [];
  gameSettings = undefined;
  defer(loadSlot.bind(0, firstSlot + UNFINISHED_SLOT, restore));
}

/** Lets go of the game, so that its RAM is free. */
export function closeRecords(): void {
  game = bests = undefined as never;
}

export function saveGame(): void {
  saveSlot(
    firstSlot + UNFINISHED_SLOT,
    HAS_SAVE_VERSIONS
      ? [playTime(), game.save(), gameSettings as Settings, saveVersion]
      : [playTime(), game.save(), gameSettings as Settings],
  );
}

export function saveSettings(): void {
  saveSlot(firstSlot + SETTINGS_SLOT, settings);
}

function categoryOf(chosen: Settings): number {
  return game.category ? game.category(chosen) : 0;
}

function toSavedResult(result: Result): SavedResult {
  return [result.timeMs ? -result.timeMs : result.score || 0].concat(result.details || []);
}

function describeSaved(saved: SavedResult): string | number {
  const timeMs = -saved[RANK];
  if (timeMs > 0) return formatTime(timeMs) + "." + (((timeMs / 100) | 0) % 10);
  return game.describeScore ? game.describeScore.apply(0, saved as [number]) : saved[RANK];
}

/** The words that follow the headline of an ending. There are none for a result that can set no record. */
export function describeResult(outcome: Result): string {
  const saved = toSavedResult(outcome);
  return saved[RANK] ? " " + describeSaved(saved) : "";
}

export function describeBest(chosen: Settings): string {
  const best = bests[categoryOf(chosen)];
  return best ? "Best " + describeSaved(best) : "No best yet";
}

/** Forgets the game that is under way, but keeps its result if that is a new best. Returns whether it is. */
export function closeGame(result: Result): boolean {
  const category = categoryOf(gameSettings as Settings);
  const best = bests[category];
  const saved = toSavedResult(result);
  const isBest = !!saved[RANK] && (!best || saved[RANK] > best[RANK]);
  if (isBest) {
    while (bests.length < category) bests.push(NO_BEST);
    bests[category] = saved;
    saveSlot(firstSlot + BESTS_SLOT, bests);
  }
  gameSettings = undefined;
  saveSlot(firstSlot + UNFINISHED_SLOT, EMPTY_SLOT);
  return isBest;
}

export function openNewGame(): void {
  gameSettings = settings.slice();
  setPlayTime(0, false);
  game.start(gameSettings);
}
