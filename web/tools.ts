import type { Status } from "../sim/workbench.ts";
import { TOOLS } from "./messages.ts";
import { byId, hasDialog } from "./dom.ts";
import { focusHandheld } from "./handheld.ts";
import { send } from "./link.ts";
import { canvas } from "./screen.ts";

const POWER_CUT = [{ filter: "brightness(0)" }, { filter: "brightness(0)", offset: 0.7 }, { filter: "none" }];

export function showTools({ filming, games, profile, saves }: Status): void {
  Object.assign(byId("gif"), {
    ariaPressed: String(filming),
    textContent: filming ? "Stop and save" : "Record GIF",
  });
  const silent = !profile.pins.piezo;
  Object.assign(byId("sound"), { disabled: silent, title: silent ? "This board has no piezo" : "" });
  byId("choose").hidden = games?.some(({ showsPicture }) => showsPicture) === false;
  byId("saves").textContent = saves;
}

export function listenToTools(): void {
  for (const type of TOOLS) byId(type).onclick = () => send({ type });
  byId("battery").addEventListener("click", () => canvas.animate(POWER_CUT, 400));
  // Once a tool has been used, the handheld is in view, and Enter and Space are the game's again.
  addEventListener("click", ({ target, detail }) => {
    if (!(target instanceof Element) || hasDialog()) return;
    // Somebody who ticks a box by keyboard may have more to tick. A label moves the focus after its click.
    if (detail && target.closest("label, summary")) setTimeout(focusHandheld);
    if (!target.closest("button")) return;
    focusHandheld();
    scrollTo(0, 0);
  });
}
