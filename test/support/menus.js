// Works the menus by what they show.
import { findText } from "./read-screen.js";

/** The wait keeps the touch from being the second half of a double tap. */
export function touchText(handheld, text) {
  const found = findText(handheld.advance(400).picture(), text);
  if (!found) throw new Error(`The screen does not show "${text}"`);
  return handheld.do(`touch ${found.x + 2} ${found.y + 4}`);
}

/** Records ends every menu. Up from the first row leads to Quit, and Down goes on from there. */
export function chooseLastRow(handheld) {
  const { width, height } = handheld.picture();
  if (handheld.build.profile.touch) {
    handheld.do(`wait 400, drag ${width >> 2} ${(height >> 1) + 60} ${width >> 2} ${(height >> 1) - 60}`);
    return touchText(handheld, "Records");
  }
  const top = handheld.screenHash();
  let steps = 0;
  while (steps++ < 20 && handheld.tap("down").screenHash() !== top);
  return handheld.tap(`${"down ".repeat(steps - 1)}ok`);
}
