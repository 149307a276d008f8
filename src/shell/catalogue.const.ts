import { forScreen, TOUCH } from "../platform/device.const";

/** The game's folder under src/, which of that folder's games it is, and the first of its three save slots. */
export type Entry = [title: string, folder: string, variant: number, slot: number];

/** Link's boards differ between screens, so each has its own slots: another's saves are kept, and never read. */
const LINK_SLOT = forScreen({ large: TOUCH ? 22 : 19, square: 25, mono: 28 });

export const ALL_GAMES: Entry[] = [
  ["Classic", "tetris", 0, 4],
  ["Silver", "tetris", 1, 7],
  ["Modern", "tetris", 2, 10],
  ["Numbers", "slide", 0, 13],
  ["Picture", "slide", 1, 16],
  ["Link", "link", 0, LINK_SLOT],
];

export const CATALOGUE = ALL_GAMES.filter((game) => BUILD.games.indexOf(game[1]) >= 0);
export const GAME_COUNT = CATALOGUE.length;
/** The game to boot into, or -1. */
export const FIRST_GAME = CATALOGUE.map((game) => game[0].toLowerCase()).indexOf(BUILD.start);
export const HARDWARE_CHECK = BUILD.hardwareCheck;
