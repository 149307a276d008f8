import { BUTTON_NAMES, type ButtonName } from "../firmware/boards/profile.ts";

/** The keyboard, in the window and the terminal alike. */
export const KEYS: Record<ButtonName, string[]> = {
  left: ["Left"],
  right: ["Right"],
  up: ["Up"],
  down: ["Down"],
  ok: ["Enter"],
  menu: ["Space", "Escape"],
  x: ["X", "Z"],
  y: ["Y", "C"],
};

export function buttonOfKey(key: string): ButtonName | undefined {
  return BUTTON_NAMES.find((button) => KEYS[button].some((name) => name.toLowerCase() === key.toLowerCase()));
}
