// Answers the calls that toolchain/compiler/pack/probes.ts puts in an own game. A place is a TypeScript file and line.
import type { Chip } from "../firmware/boards/chip.ts";
import { noWork } from "./cost/work.ts";

/** In the handling of one input or timer. The fastest board needs many seconds for so many. */
const MOST_TURNS = 200_000;
/** A loop that draws is too slow to wait for. It is stopped by the clock, but only after more turns than a screen has rows. */
const [LONGEST_MS, FEWEST_TURNS] = [3000, 1000];
/** Looking at the stack is slow, so after this many calls in one handling it is done only at every so many. */
const CALLS_BETWEEN_LOOKS = 97;

const LAST_ASCII = 127;

/** The calls that are under way in the firmware, whose scripts have no file name. It is 0 unless the host is V8. */
function nestedCalls(): number {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.stackTraceLimit = 40;
  Error.prepareStackTrace = (_, frames) => frames.filter((frame) => !frame.getFileName()).length;
  const { stack } = new Error();
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return Number(stack) || 0;
}

/** The game has done what would hang a board, or go otherwise there. Of its `places`, the first tells the most. */
export class Stopped extends Error {
  constructor(
    message: string,
    readonly places: string[],
  ) {
    super(message);
  }
}

export class Probes {
  /** Where the last `throw` was, for a value that has no stack trace. */
  lastThrow?: string;
  /** Set once the game has been stopped, even if the program catches that. */
  stopped?: Stopped;
  /** For the latest call of each of an own game's outer functions, a way to read its variables. */
  readonly scopes = new Map<string, () => unknown[]>();
  /** The turns of each loop since it was last entered. */
  private readonly turns = new Map<string, number>();
  /** What each index that is being worked out will be used on. */
  private readonly holders: unknown[] = [];
  private total = 0;
  private startedAt = 0;
  private calls = 0;

  constructor(
    private readonly chip: Chip,
    private readonly work = noWork(),
  ) {}

  readonly globals = {
    __loop: (place: string): unknown => this.turns.set(place, 0),
    __turn: (place: string): void => this.countTurn(place),
    __holder: (holder: unknown): unknown => (this.holders.push(holder), holder),
    __index: (place: string, index: unknown): unknown => this.checkIndex(place, index),
    __call: (): void => this.checkStack(),
    __throw: (place: string): unknown => (this.lastThrow = place),
    __scope: (place: string, read: () => unknown[]): unknown => this.scopes.set(place, read),
  };

  /** The board has woken for another input or timer. */
  restart(): void {
    this.stopped = this.lastThrow = undefined;
    this.total = this.calls = 0;
    this.turns.clear();
    this.holders.length = 0;
  }

  private checkIndex(place: string, index: unknown): unknown {
    const holder = this.holders.pop();
    if (Array.isArray(holder) && typeof index === "number" && index > 0)
      this.work.elementPassed += Math.min(index, holder.length);
    const isOdd = typeof index === "number" && !(Number.isInteger(index) && index >= 0);
    if (isOdd && ArrayBuffer.isView(holder))
      throw (this.stopped ??= new Stopped(
        `A board would throw on the index ${index} of a typed array. Keep it a whole number from 0 up.`,
        [place],
      ));
    // Some boards would give two bytes of UTF-8.
    if (
      typeof holder === "string" &&
      holder.charCodeAt(Number(index)) > LAST_ASCII &&
      typeof index === "number"
    )
      throw (this.stopped ??= new Stopped(
        "Boards differ in what an index gives for a character above 127. Use charCodeAt.",
        [place],
      ));
    return index;
  }

  private checkStack(): void {
    const { mostNestedCalls, title } = this.chip;
    if (!mostNestedCalls || (++this.calls > CALLS_BETWEEN_LOOKS && this.calls % CALLS_BETWEEN_LOOKS)) return;
    if (nestedCalls() > mostNestedCalls)
      throw new RangeError(
        `These calls lie too deep inside one another for the stack of ${title}. Use a loop and a list instead.`,
      );
  }

  private countTurn(place: string): void {
    this.turns.set(place, (this.turns.get(place) ?? 0) + 1);
    if (!this.total++) this.startedAt = Date.now();
    if (this.total < FEWEST_TURNS || (this.total < MOST_TURNS && Date.now() - this.startedAt < LONGEST_MS))
      return;
    const busiestFirst = [...this.turns].sort(([, one], [, other]) => other - one);
    throw (this.stopped ??= new Stopped(
      "This loop went on and on, and was stopped. Check what should end it.",
      busiestFirst.map(([loop]) => loop),
    ));
  }
}
