import { KEYS } from "../sim/keys.ts";
import type { Status } from "../sim/workbench.ts";
import type { GameKeys } from "../toolchain/formats/site.ts";
import { byId, make } from "./dom.ts";

const ARROWS = ["←", "↑", "↓", "→"];

type Row = [meaning: string, keys: string[]];

const TOUCH_ROWS: Row[] = [
  ["Aim", ["Mouse", ...ARROWS]],
  ["Touch", ["Click", ...KEYS.ok]],
  ["Pause, resume", KEYS.menu],
  ["Scroll a menu", ["Wheel"]],
];

/** For a host that does not say which games it has. */
const USUAL_GAMES: GameKeys[] = [
  { isTetris: true, actions: ["Turn back", "Hold"] },
  { isTetris: false, actions: ["Undo", "Hint"] },
];

/** Each gives what the key does in Tetris, and then what it does elsewhere. */
const TETRIS_ROWS: Row[] = [
  ["Move", ["←", "→"]],
  ["Turn, go up", ["↑"]],
  ["Fall, go down", ["↓"]],
  ["Drop, choose", KEYS.ok],
];

const PLAIN_ROWS: Row[] = [
  ["Move", ARROWS],
  ["OK, choose", KEYS.ok],
];

/** It is empty if no game has an action at this place. */
function actionRow(games: GameKeys[], place: number, keys: string[]): Row[] {
  const [first, ...others] = new Set(games.flatMap(({ actions }) => actions[place] || []));
  return first ? [[[first, ...others.map((name) => name.toLowerCase())].join(", "), keys]] : [];
}

const buttonRows = (buttons: Status["buttons"], games: GameKeys[]): Row[] => [
  ...(games.some(({ isTetris }) => isTetris) ? TETRIS_ROWS : PLAIN_ROWS),
  ["Pause, go back", KEYS.menu],
  ...actionRow(games, 0, buttons.includes("x") ? KEYS.x : ["Space + ←"]),
  ...actionRow(games, 1, buttons.includes("y") ? KEYS.y : ["Space + →"]),
];

export function showLegend({ buttons, games }: Status): void {
  const rows = buttons.includes("left") ? buttonRows(buttons, games ?? USUAL_GAMES) : TOUCH_ROWS;
  byId("keys").replaceChildren(
    ...rows.flatMap(([meaning, keys]) => [
      make("dt", meaning),
      make("dd", ...keys.map((key) => make("kbd", key))),
    ]),
  );
}
