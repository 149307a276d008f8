// A frame is the handling of one input or timer. At its end, deferred tasks run and the screen is updated.
import { present } from "#display";

const tasks: (() => void)[] = [];
/** Where the next task goes: behind the others that the running code has deferred. */
let nextPlace = 0;

/**
 * Ends the frame. It is a variable, so that a frame with no deferred task does not even have to check for
 * one.
 */
export let endFrame = present;

function runTasks(): void {
  for (nextPlace = 0; tasks.length; nextPlace = 0) (tasks.shift() as () => void)();
  (endFrame = present)();
}

/**
 * Runs a task once the present input or timer has been handled, and before any other is. Every change of screen
 * goes this way: the old screen's code has finished by then, and the new one's starts at the bottom of the stack.
 * Tasks run in the order written. As with calls, those that a task defers come before the rest.
 */
export function defer(task: () => void): void {
  tasks.splice(nextPlace++, 0, task);
  endFrame = runTasks;
}

export function dropTasks(): void {
  tasks.splice((nextPlace = 0));
}
