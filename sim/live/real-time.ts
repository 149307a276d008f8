const TICK_MS = 8;
/** A longer gap is a laptop that slept or a build that hogged the process, and nobody played through it. */
const LONGEST_GAP_MS = 100;

/** Calls `pass` with the whole milliseconds that go by. */
export class RealTime {
  private last = 0;
  private timer?: ReturnType<typeof setInterval>;

  constructor(private readonly pass: (ms: number) => void) {}

  get isRunning(): boolean {
    return !!this.timer;
  }

  setRunning(running: boolean): void {
    if (running === this.isRunning) return;
    clearInterval(this.timer);
    this.timer = running ? setInterval(() => this.catchUp(), TICK_MS) : undefined;
    this.last = Math.floor(performance.now());
  }

  catchUp(): void {
    if (!this.timer) return;
    const now = Math.floor(performance.now());
    const gap = now - this.last;
    this.last = now;
    this.pass(Math.min(gap, LONGEST_GAP_MS));
  }
}
