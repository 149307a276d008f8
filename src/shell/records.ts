// The settings, best results and unfinished state of the game that is open. Each has a save slot of its own.
import { demand, list, MOST, whole, wholes } from "../platform/checks";
import { playTime, setPlayTime } from "../platform/clock";
import { EXTRAS } from "../platform/device.const";
import { defer } from "../platform/frame";
import type { Game, Result, Saved, Settings } from "../platform/game";
import { dealNumber, HIGHEST_DEAL, randomState, setDeal } from "../platform/random";
import { formatTime } from "../platform/screen";
import {
  FIRST_SAVE_VERSION,
  HAS_OWN_GAMES,
  HAS_SAVE_VERSIONS,
  LAST_PLAIN_SLOT,
  type Entry,
} from "./catalogue.const";
import { deal, noteDealt, wantDeal } from "./extras/deals";
import { enterResult, forgetPlace, loadTable, type Table } from "./extras/tables";
import { findOwnerSlot } from "./own-slots";
import { EMPTY_SLOT, loadSlot, saveSlot } from "./saves";

// A game's first slot holds its settings. These are counted from there.
const BESTS_SLOT = 1;
const UNFINISHED_SLOT = 2;

// Places in an unfinished game's record. The oldest records end after the state.
const PLAY_TIME = 0;
const STATE = 1;
const OWN_SETTINGS = 2;
const SAVE_VERSION = 3;
const DEAL = 4;
const RANDOM_STATE = 5;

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
  if (EXTRAS)
    setDeal(
      whole(unfinished[DEAL] || 0, 0, HIGHEST_DEAL),
      whole(unfinished[RANDOM_STATE] || 0, -Infinity, Infinity),
    );
  game.start(own, list(unfinished[STATE]));
  gameSettings = own;
  if (EXTRAS) noteDealt(own);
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
  if (HAS_OWN_GAMES && firstSlot > LAST_PLAIN_SLOT) {
    firstSlot = findOwnerSlot(entry) + 1;
    saveSlot(firstSlot - 1, entry.folder);
    game.hasDeals = game.hasDeals !== false;
  }
  if (HAS_SAVE_VERSIONS) saveVersion = entry.saveVersion as number;
  settings = loadSlot(firstSlot, readSettings) || readSettings([]);
  bests = loadSlot(firstSlot + BESTS_SLOT, (saved) => list(saved).map(readBest)) || [];
  gameSettings = undefined;
  if (EXTRAS) {
    setDeal(0);
    wantDeal(0);
    forgetPlace();
  }
  defer(loadSlot.bind(0, firstSlot + UNFINISHED_SLOT, restore));
}

/** Lets go of the game, so that its RAM is free. */
export function closeRecords(): void {
  game = bests = undefined as never;
}

export function saveGame(): void {
  saveSlot(
    firstSlot + UNFINISHED_SLOT,
    EXTRAS
      ? [
          playTime(),
          game.save(),
          gameSettings as Settings,
          HAS_SAVE_VERSIONS ? saveVersion : FIRST_SAVE_VERSION,
          dealNumber,
          randomState(),
        ]
      : HAS_SAVE_VERSIONS
        ? [playTime(), game.save(), gameSettings as Settings, saveVersion]
        : [playTime(), game.save(), gameSettings as Settings],
  );
}

export function saveSettings(): void {
  saveSlot(firstSlot, settings);
}

function categoryOf(chosen: Settings): number {
  return game.category ? game.category(chosen) : 0;
}

function toSavedResult(result: Result): SavedResult {
  const rank = result.timeMs ? -result.timeMs : result.score || 0;
  // Anything but a whole number would count as damage when it is read, and a score below 0 would pass for a time.
  if (HAS_OWN_GAMES)
    return [result.timeMs || rank > 0 ? Math.min(rank, MOST) | 0 : 0].concat(result.details || []);
  return [rank].concat(result.details || []);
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

/**
 * A game of the first bank has its tables in the bank with the number of its first slot. Any other has them
 * behind its three slots. The lowest four of every bank are left alone, as they are the shell's in the first.
 */
function tableSlot(category: number): number {
  return (
    (HAS_OWN_GAMES && firstSlot > LAST_PLAIN_SLOT ? firstSlot + UNFINISHED_SLOT + 1 : (firstSlot << 8) + 4) +
    category
  );
}

export function tableOf(category: number): Table {
  return loadTable(tableSlot(category), bests[category]);
}

/** The category of the present settings comes first. */
export function categoriesWithBests(): number[] {
  const present = categoryOf(gameSettings || settings);
  const others = bests.map((_, category) => category).filter((category) => category !== present);
  return [present].concat(others).filter((category) => bests[category]);
}

export const describeRank = (rank: number): string | number => (rank > 0 ? rank : describeSaved([rank]));

/** Lays what `--set` asked for over the saved settings. They are saved only if the player changes one. */
export function applyPresets(): void {
  const [wantedDeal, ...choices] = __presets;
  const chosen = settings.slice();
  for (let at = 0; at < choices.length; at += 2) chosen[choices[at]] = choices[at + 1];
  settings = readSettings(chosen);
  if (EXTRAS) wantDeal(wantedDeal);
}

/** Forgets the game that is under way, but keeps its result if that is a new best. Returns whether it is. */
export function closeGame(result: Result): boolean {
  const category = categoryOf(gameSettings as Settings);
  const best = bests[category];
  const saved = toSavedResult(result);
  const isBest = !!saved[RANK] && (!best || saved[RANK] > best[RANK]);
  if (EXTRAS) forgetPlace();
  const table = EXTRAS && saved[RANK] && enterResult(tableSlot(category), best, saved);
  if (table) saveSlot(tableSlot(category), table);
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
  if (EXTRAS) forgetPlace();
  gameSettings = EXTRAS && game.hasDeals ? deal(settings) : settings.slice();
  setPlayTime(0, false);
  game.start(gameSettings);
}
