// The board's body and the buttons on it. handheld.css draws each kind.
import { DISPLAYS, screenOf } from "../firmware/boards/displays.ts";
import type { ButtonName } from "../firmware/boards/profile.ts";
import type { Status } from "../sim/workbench.ts";
import { byId, showText } from "./dom.ts";
import { send } from "./link.ts";
import { setScreenSize } from "./screen.ts";

export const handheld = byId("handheld");
const buttons = [...handheld.querySelectorAll("button")];
const nameOf = (button: HTMLElement): ButtonName => button.dataset.button as ButtonName;

export const focusHandheld = (): void => handheld.focus({ preventScroll: true });

export function showHandheld({ profile, buttons: names, building, locked }: Status): void {
  const { chip, display, touch } = profile;
  const isBuiltIn = DISPLAYS[display].driver === "built-in";
  const body = isBuiltIn ? display : touch && !names.length ? "panel" : "wired";
  Object.assign(handheld.dataset, { body, chip, display });
  handheld.classList.toggle("touch", !!touch);
  handheld.hidden = false;
  for (const button of buttons) button.hidden = !names.includes(nameOf(button));
  byId("model").textContent = profile.title;
  showText(
    byId("badge"),
    building ? (document.body.dataset.busy ?? "Building…") : locked ? "Locked: press the button" : "",
  );
  setScreenSize(screenOf(profile));
}

export function showHeld(held: ButtonName[]): void {
  for (const button of buttons) button.classList.toggle("held", held.includes(nameOf(button)));
}

export function listenToButtons(): void {
  for (const button of buttons) {
    button.onpointerdown = (event) => {
      if (event.button) return;
      button.setPointerCapture(event.pointerId);
      send({ type: "hold", holder: `pointer ${event.pointerId}`, button: nameOf(button) });
    };
    button.addEventListener("lostpointercapture", ({ pointerId }) =>
      send({ type: "letGo", holder: `pointer ${pointerId}` }),
    );
    button.onfocus = focusHandheld;
    // A long press on a touch screen.
    button.oncontextmenu = (event) => event.preventDefault();
  }
}
