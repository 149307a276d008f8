// Each game a few presses from its end, and how to play those on a chip and in the simulator alike.
import { expect } from "vitest";
import { tetrisSaves } from "../support/tetris.js";
import { expectSameScreen, samePicture, twinOf } from "./checks.js";
import { choose, open, tap, waitForTick, waitUntil } from "./player.js";
import { everyGameSaved, linkSaves, slideSaves } from "./positions.js";

/** Longer than any wait within a celebration. */
const ENDING_QUIET_MS = 2500;

/** The piece has a shaft to fall down, and the next has nowhere to go. The queue is long, so none is drawn by lot. */
const blocked = (game, piece) => ({
  saves: () =>
    tetrisSaves(game, {
      well: Array(20).fill("....######"),
      piece,
      column: 0,
      next: Array(8).fill(piece),
      score: 500,
    }),
  aside: "right left",
  last: "ok",
});

const nearlySolved = (game) => ({
  saves: () => slideSaves(game, [0, 1, 2, 3, 4, 5, 6, 8, 7]),
  aside: "right left",
  last: "left",
});

/** `aside` leaves the game as near to its end as it was, and `last` ends it. */
export const ENDINGS = {
  classic: blocked("classic", 0),
  silver: blocked("silver", "O"),
  modern: blocked("modern", "O"),
  numbers: nearlySolved("numbers"),
  picture: nearlySolved("picture"),
  link: { saves: (built) => linkSaves(built, ["AA"]), aside: "right left", last: "ok right ok" },
};

export const savesNearEnding = (game, built) => ({
  ...everyGameSaved(built),
  ...ENDINGS[game].saves(built),
});

/** Until the game is running, and has just ticked. */
export function resumeToTick(handheld) {
  choose(handheld, "Resume");
  handheld.rest(30);
  waitForTick(handheld);
}

/** From the Start menu. Scores depend on the clock, so the chip waits for the screen at which the twin played. */
export function playEnding(chip, game) {
  const twin = twinOf(chip);
  const both = [chip, twin];
  expectSameScreen(chip, twin, "the Start menu");
  for (const handheld of both) open(handheld, game);
  expectSameScreen(chip, twin, "the opened game");

  resumeToTick(twin);
  waitForTick(twin);
  const cue = twin.picture();
  choose(chip, "Resume");
  waitUntil(
    chip,
    () => chip.asleep && samePicture(chip.picture(), cue),
    "the simulator's picture of the game",
    20,
  );
  for (const handheld of both) {
    tap(handheld, ENDINGS[game].last, 1);
    waitUntil(
      handheld,
      () => handheld.asleep && !handheld.saved(`${game}.unfinished`),
      "the game to end",
      500,
    );
    handheld.rest(ENDING_QUIET_MS);
  }
  // Modern's card gives the pieces a second, which depends on the moment of the last press.
  if (game === "modern") expect(chip.shows("Pieces 2")).toBe(true);
  else expectSameScreen(chip, twin, "the ending");
  const table = `${game}.table${game === "link" ? 1 : 0}`;
  expect(chip.saved(table)).toEqual(twin.saved(table));
  expect(chip.saved(table).scores).not.toEqual(everyGameSaved(chip.build)[table].scores);
}
