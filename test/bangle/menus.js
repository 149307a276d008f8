// Finds its way through the watch's menus by reading them.
import { findText } from "../support/read-screen.js";

export const GAMES = ["Classic", "Silver", "Modern", "Numbers", "Picture", "Link"];

/** The y of the middle of the row with this label. */
export function rowOf(picture, label) {
  const place = findText(picture, label);
  if (!place) throw new Error(`"${label}" is not on the screen`);
  return place.y + 7;
}

/** Taps a row, after scrolling down if it is not in view. */
export function tapOn(player, label) {
  if (!player.shows(label)) player.do("drag 90 150 90 30");
  // The wait keeps this from being the second half of a double tap.
  return player.do(`wait 400, touch 90 ${rowOf(player.picture(), label)}`);
}

export function startGame(player, title) {
  tapOn(player, title);
  if (player.shows("Play")) tapOn(player, "Play");
  return player.do("wait 500");
}

/** A game ends on the banner, or on the card if it has a deal or has set a record. */
export const hasEnded = (player) => player.shows("Button: play again or leave") || player.shows("Again");

/** Flicks each piece of a Tetris straight down. */
export function dropUntilOver(player) {
  for (let drop = 0; drop < 40 && !hasEnded(player); drop++) player.do("drag 90 40 90 120, wait 1200");
  return player;
}

/** A step of a script, for a `seeded` source. */
export function randomGesture(random) {
  const place = () => `${random(176)} ${random(176)}`;
  const steps = [`touch ${place()}`, `touch ${place()}`, `drag ${place()} ${place()}`, `wait ${random(700)}`];
  return steps[random(steps.length)];
}
