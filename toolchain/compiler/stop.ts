import { UserError } from "../user-error.ts";

/** Stops the build if there is any problem. Each is a line that starts with its place. */
export function stopAt(problems: string[]): void {
  if (problems.length)
    throw new UserError(
      [...new Set(problems), "The build stopped. Mend the above, then build again."].join("\n"),
    );
}
