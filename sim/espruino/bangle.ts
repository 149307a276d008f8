type DragListener = (finger: { x: number; y: number; b: number }) => void;

/** The `Bangle` object. The watch locks after a time without input, and only its button unlocks it. */
export class Bangle {
  private options = { lockTimeout: 5000, backlightTimeout: 3000 };
  private readonly dragListeners: DragListener[] = [];
  private lastInput = 0;

  constructor(private readonly now: () => number) {}

  get locked(): boolean {
    return this.options.lockTimeout > 0 && this.now() - this.lastInput >= this.options.lockTimeout;
  }

  /** Returns whether the press reaches the program; one that unlocks the watch does not. */
  pressButton(): boolean {
    const wasLocked = this.locked;
    this.lastInput = this.now();
    return !wasLocked;
  }

  /** Returns the calls that are owed. */
  drag(x: number, y: number, b: number): (() => void)[] {
    if (this.locked) return [];
    this.lastInput = this.now();
    return this.dragListeners.map((listener) => () => listener({ x, y, b }));
  }

  api(): object {
    return {
      on: (event: string, listener: DragListener) => {
        if (event !== "drag") throw new Error(`Bangle's "${event}" event is not simulated`);
        this.dragListeners.push(listener);
      },
      getOptions: () => ({ ...this.options }),
      setOptions: (options: object) => void (this.options = { ...this.options, ...options }),
      setLocked: (locked: boolean) => void (this.lastInput = locked ? -Infinity : this.now()),
    };
  }
}
