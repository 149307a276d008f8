// What the shell keeps for the game in memory, in its three save slots.
import type { Game, Result, Saved, Settings } from "../platform/game";
import { loadSlot, saveSlot } from "./saves";

const SETTINGS = 0;
const BESTS = 1;
const UNFINISHED = 2;

export type Unfinished = [playTime: number, state: Saved];

let firstSlot: number;
export let settings: Settings;
let storedSettings: string;

function loadList(slot: number): Saved[] {
  return (loadSlot(firstSlot + slot) || []) as Saved[];
}

function categoryOf(game: Game): number {
  return game.category ? game.category(settings) : 0;
}

export function openRecords(game: Game, slot: number): void {
  firstSlot = slot;
  const saved = loadList(SETTINGS) as Settings;
  settings = (game.options || []).map((option, index) =>
    option.choices.split(",")[saved[index]] ? saved[index] : option.initial,
  );
  storedSettings = settings.join();
}

/** Settings that the player has not changed are not written. */
export function saveSettings(): void {
  if (settings.join() !== storedSettings) saveSlot(firstSlot + SETTINGS, settings);
  storedSettings = settings.join();
}

export function loadUnfinished(): Unfinished | 0 {
  return loadSlot(firstSlot + UNFINISHED) as Unfinished | 0;
}

export function saveUnfinished(game: Unfinished | 0): void {
  saveSlot(firstSlot + UNFINISHED, game);
}

export function describeResult(game: Game, result: Result): string | number {
  return game.describeBest ? game.describeBest(result) : result[0];
}

export function describeBest(game: Game): string {
  const best = loadList(BESTS)[categoryOf(game)] as Result | undefined;
  return best ? "Best " + describeResult(game, best) : "No best yet";
}

/** Returns whether the result is the new best. */
export function offerResult(game: Game, result: Result): boolean {
  const bests = loadList(BESTS) as (Result | 0)[];
  const category = categoryOf(game);
  while (bests.length <= category) bests.push(0);
  const best = bests[category];
  if (best ? best[0] >= result[0] : !result[0]) return false;
  bests[category] = result;
  saveSlot(firstSlot + BESTS, bests);
  return true;
}
