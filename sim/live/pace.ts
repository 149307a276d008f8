import type { Cost } from "../cost/cost.ts";

/** Keeps track of how long a real board would still be busy with what the simulator has done at once. */
export class Pace {
  private doneMs: number;

  constructor(private readonly cost: Cost) {
    this.doneMs = cost.ms;
  }

  get isBusy(): boolean {
    return this.cost.ms - this.doneMs >= 1;
  }

  /** A board that has nothing to do saves up no time for later. */
  pass(ms: number): void {
    this.doneMs = Math.min(this.doneMs + ms, this.cost.ms);
  }
}
