import { forScreen, TOUCH } from "../platform/device.const";

export interface Entry {
  /** The game's folder under src/, and which of that folder's games it is. */
  folder: string;
  variant: number;
  /** The first of its three save slots. */
  slot: number;
  title: string;
}

/** Link's boards differ between screens, so each has its own slots: another's saves are kept, and never read. */
const LINK_SLOT = forScreen({ large: TOUCH ? 22 : 19, square: 25, mono: 28 });

export const ALL_GAMES: Entry[] = [
  { title: "Classic", folder: "tetris", variant: 0, slot: 4 },
  { title: "Silver", folder: "tetris", variant: 1, slot: 7 },
  { title: "Modern", folder: "tetris", variant: 2, slot: 10 },
  { title: "Numbers", folder: "slide", variant: 0, slot: 13 },
  { title: "Picture", folder: "slide", variant: 1, slot: 16 },
  { title: "Link", folder: "link", variant: 0, slot: LINK_SLOT },
];

const BUILT = ALL_GAMES.filter(({ folder }) => BUILD.games.indexOf(folder) >= 0);

/** A line for each game. As text it stays in Storage, and takes no RAM. */
export const CATALOGUE = BUILT.map(({ title, folder, variant, slot }) =>
  [title, folder, variant, slot].join(),
).join("\n");
export const STARTS_IN_GAME = BUILD.startsInGame;
export const HARDWARE_CHECK = BUILD.hardwareCheck;
