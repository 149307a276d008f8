import type { Status } from "../sim/workbench.ts";
import { byId } from "./dom.ts";
import { send } from "./link.ts";

const toggle = byId<HTMLButtonElement>("pace");

export function showPace({ paced, costIsEstimate }: Status): void {
  toggle.ariaPressed = String(paced);
  byId("load-title").textContent = costIsEstimate ? "CPU, estimated" : "CPU";
}

export function listenToPaceToggle(): void {
  toggle.onclick = () => send({ type: "pace", paced: toggle.ariaPressed !== "true" });
}
