// What the shell keeps for the game in memory, in its three save slots.
import { demand, list, MOST, whole, wholes } from "../platform/checks";
import { playTime, setPlayTime } from "../platform/clock";
import { defer } from "../platform/frame";
import type { Game, Result, Saved, Settings } from "../platform/game";
import { FIRST_SAVE_VERSION, HAS_SAVE_VERSIONS, type Entry } from "./catalogue.const";
import { loadSlot, saveSlot } from "./saves";

const SETTINGS_SLOT = 0;
const BESTS_SLOT = 1;
const UNFINISHED_SLOT = 2;

// Places in an unfinished game's record. The oldest records end after the state.
const PLAY_TIME = 0;
const STATE = 1;
const OWN_SETTINGS = 2;
const SAVE_VERSION = 3;

let game: Game;
let firstSlot: number;
let saveVersion: number;
/** What the next game will start with. */
export let settings: Settings;
/** What the game that is under way was started with. Undefined if there is none. */
export let gameSettings: Settings | undefined;
/** By category. */
let bests: (Result | 0)[];

/** Saves move between screens, which offer different choices. So one that is not on offer here is no damage. */
function readSettings(saved: Saved): Settings {
  const chosen = wholes(saved, 0, MOST);
  const read = (game.options || []).map((option, index) =>
    option.choices.split(",")[chosen[index]] ? chosen[index] : option.initial,
  );
  return chosen.length && game.allows && !game.allows(read) ? readSettings([]) : read;
}

function readBest(saved: Saved): Result | 0 {
  demand(saved === 0 || wholes(saved, -MOST, MOST).length === (game.resultLength || 1));
  return saved as Result | 0;
}

function restore(saved: Saved): void {
  const unfinished = list(saved);
  if (HAS_SAVE_VERSIONS && (unfinished[SAVE_VERSION] || FIRST_SAVE_VERSION) !== saveVersion) return;
  const own = readSettings(unfinished[OWN_SETTINGS] || settings);
  setPlayTime(whole(unfinished[PLAY_TIME], 0, MOST), false);
  game.start(own, list(unfinished[STATE]));
  gameSettings = own;
  // From now on the others may change.
  if (!unfinished[OWN_SETTINGS]) defer(saveGame);
}

/** The unfinished game, if there is one, is set up by a deferred task: that goes deep into the stack. */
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

export function describeResult(result: Result): string | number {
  return game.describeBest ? game.describeBest(result) : result[0];
}

export function describeBest(chosen: Settings): string {
  const best = bests[categoryOf(chosen)];
  return best ? "Best " + describeResult(best) : "No best yet";
}

/** Forgets the game that is under way, but keeps its result if that is a new best. Returns whether it is. */
export function closeGame(result: Result | undefined): boolean {
  const category = categoryOf(gameSettings as Settings);
  const best = bests[category];
  const isBest = !!result && (best ? result[0] > best[0] : !!result[0]);
  if (isBest) {
    while (bests.length < category) bests.push(0);
    bests[category] = result;
    saveSlot(firstSlot + BESTS_SLOT, bests);
  }
  gameSettings = undefined;
  saveSlot(firstSlot + UNFINISHED_SLOT, 0);
  return isBest;
}

export function openNewGame(): void {
  gameSettings = settings.slice();
  setPlayTime(0, false);
  game.start(gameSettings);
}
