// The model of a board's time. docs/simulator.md says what it covers, and how near it comes.
import { Buffer } from "buffer";
import type { ChipName } from "../../firmware/boards/chips.ts";
import { crc32 } from "../../toolchain/formats/crc32.ts";
import { originOf } from "../../toolchain/formats/locate.ts";
import { addCounters, type CountedScript } from "./counters.ts";
import { countLibrary } from "./library.ts";
import { millisecondsOf } from "./prices.ts";
import type { Item, Work } from "./work.ts";

/** Adding the counters takes longer than a boot, so the latest scripts are kept for the next board. */
const MOST_KEPT = 32;
const kept = new Map<string, CountedScript>();

function countedScript(code: string): CountedScript {
  const script = kept.get(code) ?? addCounters(code, `__${crc32(Buffer.from(code)).toString(36)}`);
  kept.delete(code);
  if (kept.set(code, script).size > MOST_KEPT) kept.delete([...kept.keys()][0]);
  return script;
}

const lastLineAt = (text: string): number => text.lastIndexOf("\n") + 1;

/** Adds the interpreter's work to that which a board's Graphics, buses and flash count, and puts a time on it all. */
export class Cost {
  private readonly running = new Map<string, { script: CountedScript; passes: Float64Array }>();
  private readonly bySeal = new Map<string, { script: CountedScript; code: string }>();
  private realmGlobal = {};
  private known = { wakeUp: 0, ms: 0 };
  private takenMs = 0;

  constructor(
    private readonly chip: ChipName,
    private readonly counted: Work,
  ) {}

  /** All since the board was made. */
  get work(): Work {
    for (const { script, passes } of this.running.values()) {
      for (let at = 0; at < passes.length; at++) {
        if (!passes[at]) continue;
        const stretch = script.stretches[at] as Work;
        for (const item in stretch) this.counted[item as Item] += stretch[item as Item] * passes[at];
        passes[at] = 0;
      }
    }
    return this.counted;
  }

  get ms(): number {
    // Work is done only in a wake-up, and the live board asks each millisecond.
    const { wakeUp } = this.counted;
    if (wakeUp !== this.known.wakeUp) this.known = { wakeUp, ms: millisecondsOf(this.work, this.chip) };
    return this.known.ms;
  }

  /** The milliseconds since the last call. */
  take(): number {
    const before = this.takenMs;
    this.takenMs = this.ms;
    return this.takenMs - before;
  }

  /** The board is about to boot in this realm. */
  watch(realmGlobal: object): void {
    this.realmGlobal = realmGlobal;
    countLibrary(realmGlobal, this.counted);
  }

  /** Gives the code to run in place of this. */
  withCounters(code: string, seal: string): string {
    const script = countedScript(code);
    const { counter, stretches } = script;
    const passes = this.running.get(counter)?.passes ?? new Float64Array(stretches.length);
    this.running.set(counter, { script, passes });
    this.bySeal.set(seal, { script, code });
    Object.assign(this.realmGlobal, { [counter]: passes });
    return script.text;
  }

  /** A stack trace with the columns that each script's last line had before the counters. */
  withoutCounters(stack: string): string {
    return stack.replace(/at (\w+):(\d+)/g, (frame, seal, column) => {
      const { script, code = "" } = this.bySeal.get(seal) ?? {};
      if (!script) return frame;
      const offset = originOf(script.origins, lastLineAt(script.text) + Number(column) - 1);
      return `at ${seal}:${offset - lastLineAt(code) + 1}`;
    });
  }
}
