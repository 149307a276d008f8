import type { ButtonName } from "../../../firmware/boards/profile.ts";
import { KEYS } from "../../keys.ts";
import type { Status } from "../../workbench.ts";
import { byId, make } from "./dom.ts";

const ARROWS = ["←", "↑", "↓", "→"];
const LABELS: [ButtonName, string][] = [
  ["ok", "OK"],
  ["menu", "Menu"],
  ["x", "X"],
  ["y", "Y"],
];

export function showLegend({ profile, buttons }: Status): void {
  const rows: [meaning: string, keys: string[]][] = [];
  if (buttons.includes("left")) rows.push(["Move", ARROWS]);
  else if (profile.touch) rows.push(["Aim", ["Mouse", ...ARROWS]], ["Touch", ["Click", ...KEYS.ok]]);
  for (const [button, label] of LABELS) if (buttons.includes(button)) rows.push([label, KEYS[button]]);
  byId("keys").replaceChildren(
    ...rows.flatMap(([meaning, keys]) => [
      make("dt", meaning),
      make("dd", ...keys.map((key) => make("kbd", key))),
    ]),
  );
}
