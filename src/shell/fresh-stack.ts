import { setControls, type Controls } from "../platform/buttons";
import { after, SHELL_TIMER } from "../platform/clock";
import { SMALL_STACK } from "../platform/device.const";

export const NO_CONTROLS: Controls = { press: () => 0 };

/**
 * Runs the next part of a change of screen. Pixl.js's stack holds only about a dozen nested calls, so there
 * it runs as soon as the current callback has returned, and no button acts in between.
 */
export function onFreshStack(task: () => void): void {
  if (!SMALL_STACK) return task();
  setControls(NO_CONTROLS);
  after(SHELL_TIMER, 0, task);
}
