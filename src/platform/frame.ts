// What happens at the end of each input and timer.
import { present } from "#display";

const tasks: (() => void)[] = [];

/** A variable, so that a frame with no task to run pays nothing for asking. */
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
