// What a player does, on a Chip or a Simulated. It goes by buttons and by the words on the screen.
import { findText } from "../support/read-screen.js";
import { gamesIn } from "./positions.js";

/** Long enough for Pixl.js's wait for a chord, and shorter than any wait for a repeat. */
const HOLD_MS = 60;
const LONGEST_HOLD_MS = 150;
const POLL_MS = 5;
const PATIENCE_MS = 10_000;
/** Longer than the gaps within an animation, even if a timer is late. */
export const QUIET_MS = 250;
/** Longer than the look at the board that comes before a resumed game runs, and shorter than a second's tick. */
export const RESUME_QUIET_MS = 850;

export const titleOf = (game) => game[0].toUpperCase() + game.slice(1);
export const usesTouch = (handheld) => !!handheld.build.profile.touch;

export function waitUntil(handheld, isDone, what, stepMs = 50) {
  for (const from = handheld.now; !isDone(); handheld.advance(stepMs)) {
    if (handheld.now - from > PATIENCE_MS)
      throw new Error(`${handheld.build.profile.name} waited in vain for ${what}.`);
  }
}

export const waitForText = (handheld, text) =>
  waitUntil(handheld, () => handheld.shows(text), `"${text}"`, 200);

/** Until just after the game next draws by itself, which leaves a second in which it does not. */
export function waitForTick(handheld) {
  const before = handheld.revision;
  waitUntil(handheld, () => handheld.revision !== before, "the game's clock", 20);
  handheld.rest(20);
}

/** Holds the button until its work is done, if that is soon. */
export function click(handheld, button) {
  const pressedAt = handheld.now;
  handheld.setButton(button, true).advance(HOLD_MS);
  while (!handheld.asleep && handheld.now - pressedAt < LONGEST_HOLD_MS) handheld.advance(POLL_MS);
  handheld.setButton(button, false);
}

/** Buttons with spaces between them. */
export function tap(handheld, buttons, quietMs = 30) {
  for (const button of buttons.split(" ")) {
    click(handheld, button);
    handheld.rest(quietMs);
  }
}

/** Chooses the selected row of a menu, which must have this label. */
export function choose(handheld, label) {
  waitForText(handheld, label);
  handheld.rest(1);
  if (!usesTouch(handheld)) return click(handheld, "ok");
  const { x, y } = findText(handheld.picture(), label);
  handheld.do(`touch ${x} ${y + 4}`);
}

export const pause = (handheld) =>
  usesTouch(handheld) ? handheld.do("touch 300 10") : click(handheld, "menu");

/** From the Start menu, with its first row selected. */
export function open(handheld, game) {
  const games = gamesIn(handheld.build);
  waitForText(handheld, titleOf(games[0]));
  if (!usesTouch(handheld)) for (let row = 0; games[row] !== game; row++) tap(handheld, "down");
  choose(handheld, titleOf(game));
  handheld.rest(QUIET_MS);
}

export function resume(handheld) {
  choose(handheld, "Resume");
  handheld.rest(RESUME_QUIET_MS);
}
