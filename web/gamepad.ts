import type { ButtonName } from "../firmware/boards/profile.ts";
import { DPad } from "./d-pad.ts";
import { hasDialog } from "./dom.ts";
import { send } from "./link.ts";
import { PadDirections } from "./pad-directions.ts";

/** By their numbers in the standard layout: A, B, X, Y, the shoulders, Select and Start. */
const BUTTONS: Record<number, ButtonName> = {
  0: "ok",
  1: "x",
  2: "x",
  3: "y",
  4: "y",
  5: "y",
  8: "menu",
  9: "menu",
};

const directions = new PadDirections();
const dPad = new DPad();
let held = new Set<ButtonName>();

function read(now: number): Set<ButtonName> {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const isDown = (index: number): boolean => pads.some(({ buttons }) => buttons[index]?.pressed);
  const direction = dPad.read(directions.read(pads), now);
  const others = Object.entries(BUTTONS).flatMap(([index, name]) => (isDown(Number(index)) ? [name] : []));
  return new Set(direction ? [direction, ...others] : others);
}

/** Browsers give a gamepad no events, so it is read on every frame. */
export function pollGamepads(now: number): void {
  const next = document.hasFocus() && !hasDialog() ? read(now) : new Set<ButtonName>();
  for (const button of held) if (!next.has(button)) send({ type: "letGo", holder: `pad ${button}` });
  for (const button of next) if (!held.has(button)) send({ type: "hold", holder: `pad ${button}`, button });
  held = next;
  requestAnimationFrame(pollGamepads);
}
