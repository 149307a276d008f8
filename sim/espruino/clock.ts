type Callback = (...args: unknown[]) => void;

interface Timer {
  due: number;
  interval?: number;
  /** Set for 0 ms. */
  immediate: boolean;
  args: unknown[];
  run: () => void;
}

/** Timers of 0 ms that start one another take time on a board. After so many, time passes here too. */
const MOST_AT_ONE_MOMENT = 100;

/** Espruino's timers, on a virtual clock that counts milliseconds from power-on. */
export class Clock {
  now = 0;
  readonly timers = new Map<number, Timer>();
  private immediates = { at: 0, count: 0 };

  add(callback: Callback, ms: number, args: unknown[], repeats: boolean): number {
    if (typeof callback !== "function") throw new Error("Function or String not supplied!");
    if (!(ms > 0 || (ms === 0 && !repeats))) throw new Error(`A timer needs a time above 0, not ${ms}`);
    if (this.immediates.at !== this.now) this.immediates = { at: this.now, count: 0 };
    if (!ms && ++this.immediates.count > MOST_AT_ONE_MOMENT) ms = 1;
    // As on a board, the id follows the highest one in use, so those of ended timers come round again.
    const id = Math.max(0, ...this.timers.keys()) + 1;
    this.timers.set(id, {
      due: this.now + ms,
      immediate: !ms,
      interval: repeats ? ms : undefined,
      args,
      run: () => callback(...args),
    });
    return id;
  }

  clear(id: number | undefined): void {
    if (id === undefined) throw new Error("clearTimeout(undefined) not allowed");
    this.timers.delete(id);
  }

  /** When the next timer is due; Infinity if there is none. */
  nextDue(): number {
    let due = Infinity;
    for (const timer of this.timers.values()) due = Math.min(due, timer.due);
    return due;
  }

  /** The id of the timer that is due first, among those of 0 ms if `immediate`. */
  first(immediate = false): number | undefined {
    const due = this.nextDue();
    for (const [id, timer] of this.timers) if (immediate ? timer.immediate : timer.due === due) return id;
    return undefined;
  }

  /** An interval that is late stays late, and so catches up in a burst. */
  run(id = this.first() ?? 0): void {
    const timer = this.timers.get(id);
    if (!timer) return;
    this.now = Math.max(this.now, timer.due);
    timer.due = timer.interval ? timer.due + timer.interval : Infinity;
    try {
      timer.run();
    } finally {
      if (!timer.interval && this.timers.get(id) === timer) this.timers.delete(id);
    }
  }
}
