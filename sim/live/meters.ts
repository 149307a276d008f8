import type { Board } from "../board.ts";
import type { Meters } from "../workbench.ts";

const READING_MS = 500;

/** Turns a board's running totals into rates. */
export class MeterReader {
  private totals: Board["meters"];
  private busyMs: number;
  private elapsedMs = 0;

  constructor(private readonly board: Board) {
    this.totals = { ...board.meters };
    this.busyMs = board.modelCost().ms;
  }

  /** Returns a reading when one is due. */
  pass(ms: number): Meters | undefined {
    this.elapsedMs += ms;
    if (this.elapsedMs < READING_MS) return undefined;
    const { meters, storage } = this.board;
    const rate = (name: keyof typeof meters): number =>
      Math.round(((meters[name] - this.totals[name]) * 1000) / this.elapsedMs);
    const busyMs = this.board.modelCost().ms;
    const reading = {
      load: (busyMs - this.busyMs) / this.elapsedMs,
      storageUsed: storage.used,
      storageBytes: storage.capacity,
      busBytesPerSecond: rate("busBytes"),
      wakeUpsPerSecond: rate("wakeUps"),
    };
    this.totals = { ...meters };
    this.busyMs = busyMs;
    this.elapsedMs = 0;
    return reading;
  }
}
