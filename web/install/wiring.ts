// The installer's step of wiring.
import type { Profile } from "../../firmware/boards/profile.ts";
import { wiringDiagram } from "../../toolchain/formats/profile/diagram.ts";
import { partsOf, type Part } from "../../toolchain/formats/profile/wiring.ts";
import { isReadyMade } from "../board-picture.ts";
import { byId, make } from "../dom.ts";

const ADAPTER: Part = {
  name: "3.3 V USB serial adapter",
  wires: [
    ["TX", "D0"],
    ["RX", "D1"],
    ["GND", "GND"],
  ],
};
const WHY_ADAPTER =
  "Its own USB socket is for power only, so a cable needs this adapter. Switch the board off and on once that is wired.";

function tableOf({ name, wires }: Part): HTMLElement {
  const heading = make("tr", make("th", name), make("th", "Pin"));
  return make("table", heading, ...wires.map((wire) => make("tr", ...wire.map((cell) => make("td", cell)))));
}

/** The diagram is too wide for a phone, which gets the tables alone. */
export function showWiring(profile: Profile, needsAdapter: boolean): void {
  const isWired = !isReadyMade(profile);
  const parts = [...(isWired ? partsOf(profile) : []), ...(needsAdapter ? [ADAPTER] : [])];
  const src = `data:image/svg+xml,${encodeURIComponent(wiringDiagram(profile))}`;
  byId("install-wiring").replaceChildren(
    ...(parts.length ? [] : [make("p", "There is nothing to wire.")]),
    ...(needsAdapter ? [make("p", WHY_ADAPTER)] : []),
    ...(isWired && !needsAdapter ? [Object.assign(make("img"), { src, alt: "" })] : []),
    make("div", ...parts.map(tableOf)),
  );
}
