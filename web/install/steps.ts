// The installer's steps, as they read for the chosen board in this browser.
import { CHIPS } from "../../firmware/boards/chips.ts";
import type { Profile } from "../../firmware/boards/profile.ts";
import { byId } from "../dom.ts";
import { CATALOGUE } from "../site/catalogue.ts";
import { browserHas, waysTo, type Way } from "./connection.ts";
import { Espruino } from "./espruino.ts";
import { showWiring } from "./wiring.ts";

const THEN = "Install looks at the board, and says what will happen before it changes anything.";
const HOW: Record<Way, string> = {
  serial: `Plug it in with a USB cable that carries data, press Install, and pick its port in your browser's list. ${THEN}`,
  bluetooth: `Bring it close and disconnect it from any phone. Press Install, and pick it in your browser's list. ${THEN}`,
};
const BY_ADAPTER = `Plug the adapter in, press Install, and pick its port in your browser's list. ${THEN}`;
const NO_BLUETOOTH = "This browser has no Web Bluetooth, so it needs the adapter of step 2.";
const LACKS: Record<Way, string> = {
  serial:
    "This browser has no Web Serial, so it cannot reach the board. Chrome, Edge and Opera have it on a computer.",
  bluetooth:
    "This browser has no Web Bluetooth, so it cannot reach the board. Chrome, Edge and Opera have it on Windows, macOS, ChromeOS and Android.",
};
const NOT_SECURE =
  "A browser lets a page reach a board only over HTTPS. Open this page by its https:// address, in Chrome, Edge or Opera.";

export const isChecked = (id: string): boolean => byId<HTMLInputElement>(id).checked;

/** Undefined if this browser has no way to the board. */
export function chosenWay(profile: Profile): Way | undefined {
  return waysTo(profile)
    .filter(browserHas)
    .at(isChecked("install-cable") ? -1 : 0);
}

export function showCommand({ name, base }: Profile, ids: string[]): void {
  const games = ids.map((id) => CATALOGUE.folders[id] ?? id).join();
  const isAuthors = base || games.includes("./");
  byId("install-instead").textContent =
    `Open this page in one of those. Or, if you have the espruino-arcade command${isAuthors ? " and the files that this site was made from" : ""}, run:`;
  byId("install-command").textContent =
    `espruino-arcade flash --board ${base ? `${name}.json` : name}${games && ` --games ${games}`}`;
}

export function showSteps(profile: Profile): void {
  const { radios, howToWireConsole } = CHIPS[profile.chip];
  const ways = waysTo(profile);
  const way = chosenWay(profile);
  const espruino = Espruino.of(profile.chip);
  const shown = {
    "install-able": way,
    "install-go": way,
    "install-unable": !way,
    "install-panel": profile.bus,
    "install-cable-row": ways.length > 1 && ways.every(browserHas),
    "install-radios-row": radios,
    espruino: way && espruino,
    "espruino-reminder": espruino,
  };
  for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
  for (const place of document.querySelectorAll(".chosen")) place.textContent = profile.title;
  const needsAdapter = way === "serial" && !!howToWireConsole;
  showWiring(profile, needsAdapter);
  espruino?.show();
  const byAdapter = browserHas("bluetooth") ? BY_ADAPTER : `${NO_BLUETOOTH} ${BY_ADAPTER}`;
  byId("install-how").textContent = needsAdapter ? byAdapter : HOW[way ?? ways[0]];
  byId("install-lack").textContent = isSecureContext ? LACKS[ways[0]] : NOT_SECURE;
}
