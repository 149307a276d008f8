import { LONGEST_WAIT_MS, type Step } from "./parse.ts";

function lineOf(step: Step): string {
  if ("button" in step) return `${step.verb} ${step.button}`;
  if ("at" in step) return `${step.verb} ${step.at.x} ${step.at.y}`;
  return step.verb;
}

/** Steps as the lines of a script, with waits, or stalls, that follow each other added up. */
export class Recording {
  private readonly written: string[] = [];
  private waitVerb = "wait";
  private waitMs = 0;

  get lines(): string[] {
    this.endWait();
    return this.written;
  }

  add(step: Step): void {
    if (!("ms" in step) || step.verb !== this.waitVerb || this.waitMs + step.ms > LONGEST_WAIT_MS)
      this.endWait();
    if ("ms" in step) {
      this.waitVerb = step.verb;
      this.waitMs += step.ms;
    } else this.written.push(lineOf(step));
  }

  /** The firmware restarted itself. That ends a wait early, so the next one may not be added to it. */
  markRestart(): void {
    this.endWait();
    this.written.push("# The firmware restarted.");
  }

  private endWait(): void {
    if (this.waitMs) this.written.push(`${this.waitVerb} ${this.waitMs}`);
    this.waitMs = 0;
  }
}
