// Works the menus by what they show.
import { findText } from "./read-screen.js";

/** The wait keeps the touch from being the second half of a double tap. */
export function touchText(handheld, text) {
  const found = findText(handheld.advance(400).picture(), text);
  if (!found) throw new Error(`The screen does not show "${text}"`);
  return handheld.do(`touch ${found.x + 2} ${found.y + 4}`);
}
