// What a game keeps from one round to the next.
import { gameKey, loadValue, savePart } from "#saves";
import type { Saved } from "./game";
import { PROGRESS } from "./progress.const";

/**
 * Gives what `read` makes of the value that was saved last, or undefined if there is none. `read` must check it, as `start`
 * checks a round.
 */
export const loadProgress = <Value>(read: (saved: Saved) => Value): Value | undefined =>
  loadValue(gameKey + PROGRESS, read);

/** Writes at once, unless nothing has changed. Returns whether it is saved. If not, the next menu says why. */
export const saveProgress = (value: Saved): boolean => savePart(PROGRESS, JSON.stringify(value));
