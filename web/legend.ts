import { KEYS } from "../sim/keys.ts";
import type { Status } from "../sim/workbench.ts";
import { byId, make } from "./dom.ts";

const ARROWS = ["←", "↑", "↓", "→"];

type Row = [meaning: string, keys: string[]];

const TOUCH_ROWS: Row[] = [
  ["Aim", ["Mouse", ...ARROWS]],
  ["Touch", ["Click", ...KEYS.ok]],
  ["Pause", KEYS.menu],
];

/** Each gives what the key does in Tetris, and then what it does elsewhere. */
const buttonRows = (buttons: Status["buttons"]): Row[] => [
  ["Move", ["←", "→"]],
  ["Turn, go up", ["↑"]],
  ["Fall, go down", ["↓"]],
  ["Drop, choose", KEYS.ok],
  ["Pause, go back", KEYS.menu],
  ["Turn back, undo", buttons.includes("x") ? KEYS.x : ["Space + ←"]],
  ["Hold, hint", buttons.includes("y") ? KEYS.y : ["Space + →"]],
];

export function showLegend({ buttons }: Status): void {
  const rows = buttons.includes("left") ? buttonRows(buttons) : TOUCH_ROWS;
  byId("keys").replaceChildren(
    ...rows.flatMap(([meaning, keys]) => [
      make("dt", meaning),
      make("dd", ...keys.map((key) => make("kbd", key))),
    ]),
  );
}
