// A frame is the handling of one input or timer. At its end, deferred tasks run and the screen is updated.
import { present } from "#display";

const tasks: (() => void)[] = [];

/**
 * Ends the frame. It is a variable, so that a frame with no deferred task does not even have to check for
 * one.
 */
export let endFrame = present;

function runTasks(): void {
  while (tasks.length) (tasks.pop() as () => void)();
  (endFrame = present)();
}

/**
 * Runs a task once the present input or timer has been handled, and before any other is. Every change of screen
 * goes this way: the old screen's code has finished by then, and the new one's starts at the bottom of the stack.
 * The task that was deferred last runs first.
 */
export function defer(task: () => void): void {
  tasks.push(task);
  endFrame = runTasks;
}

export function dropTasks(): void {
  tasks.splice(0);
}
