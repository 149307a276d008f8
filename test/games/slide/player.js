// Plays the built puzzle from a given position, and reads its state from the saves.
import { play } from "../../support/handheld.js";
import { unfinishedGame } from "../../support/saves.js";
import { DIRECTIONS } from "./model.js";

export const PUZZLES = ["numbers", "picture"];

/** Resumed from a save of these tiles. Other options are `play`'s. */
export async function playFrom(
  board,
  tiles,
  columns,
  { game = "numbers", colours = [], saves, ...options } = {},
) {
  const settings = [tiles.length / columns - 3, columns - 3, ...colours];
  const position = {
    [`${game}.settings`]: settings,
    [`${game}.unfinished`]: unfinishedGame([columns, tiles, 0, "", 0], settings),
  };
  return togglePause(await play(board, { start: game, saves: { ...position, ...saves }, ...options }));
}

export function togglePause(handheld) {
  const { touch, pins } = handheld.build.profile;
  if (!touch || pins.menu) return handheld.tap("menu");
  return handheld.do(handheld.shows("Resume") ? "choose Resume" : "touch 298 12");
}

/** Pauses, reads the save, and resumes. */
export function stateOf(handheld, game = "numbers") {
  const [ms, [columns, tiles, moves, , hinted]] = togglePause(handheld).saved(`${game}.unfinished`);
  togglePause(handheld);
  return { ms, columns, tiles, moves, hinted };
}

export const slide = (handheld, directions) =>
  handheld.tap(directions.map((direction) => DIRECTIONS[direction]).join(" "));
