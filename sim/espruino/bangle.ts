type Listener = (finger?: { x: number; y: number; b: number }) => void;
type Call = () => void;

/** As the watch leaves the factory. */
const TIMEOUT_MS = 10000;

/** The `Bangle` object. The watch locks after a time without input, and only its button unlocks it. */
export class Bangle {
  private options = { lockTimeout: TIMEOUT_MS, backlightTimeout: TIMEOUT_MS };
  private readonly listeners: Record<string, Listener[]> = { drag: [], lock: [] };
  private lastInput = 0;
  private fingerPlace = { x: 0, y: 0 };

  constructor(private readonly now: () => number) {}

  get locked(): boolean {
    return this.options.lockTimeout > 0 && this.now() - this.lastInput >= this.options.lockTimeout;
  }

  /**
   * A press that unlocks the watch does not reach the program. For such a press this returns the calls that are
   * owed: no timer runs here, so the program hears of the lock only as it ends.
   */
  pressButton(): Call[] | undefined {
    const wasLocked = this.locked;
    this.lastInput = this.now();
    return wasLocked ? this.listeners.lock : undefined;
  }

  /** Returns the calls that are owed. With no place, the finger lifts where it was. */
  drag(place?: { x: number; y: number }): Call[] {
    if (this.locked) return [];
    this.lastInput = this.now();
    const { x, y } = (this.fingerPlace = place ?? this.fingerPlace);
    return this.listeners.drag.map((listener) => () => listener({ x, y, b: place ? 1 : 0 }));
  }

  api(): object {
    return {
      on: (event: string, listener: Listener) => {
        if (!(event in this.listeners)) throw new Error(`Bangle's "${event}" event is not simulated`);
        this.listeners[event].push(listener);
      },
      getOptions: () => ({ ...this.options }),
      setOptions: (options: object) => void (this.options = { ...this.options, ...options }),
      setLocked: (locked: boolean) => void (this.lastInput = locked ? -Infinity : this.now()),
      setBacklight(on: boolean) {
        if (!on) throw new Error("Turning the backlight off, which can lock the watch, is not simulated");
      },
    };
  }
}
