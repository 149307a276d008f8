// An error that the firmware did not catch, and the way back to its line.
import type { Build } from "../toolchain/formats/image.ts";
import { mostTelling, placesInStack } from "../toolchain/formats/locate.ts";
import type { Cost } from "./cost/cost.ts";
import { Stopped, type Probes } from "./probes.ts";

interface Frame {
  getScriptNameOrSourceURL(): string | null;
  getColumnNumber(): number | null;
}

export class Fault extends Error {
  /** Places in the program that the probes know of, for an error whose stack trace does not tell. */
  readonly places: string[];

  /** An error from the firmware's realm is not an `instanceof Error` here, so it is copied into one. */
  constructor(thrown: unknown, { lastThrow }: Probes, cost?: Cost) {
    super(thrown instanceof Stopped ? thrown.message : String(thrown));
    this.places = thrown instanceof Stopped ? thrown.places : lastThrow === undefined ? [] : [lastThrow];
    const stack = thrown instanceof Stopped ? "" : stackOf(thrown);
    this.stack = stack && cost ? cost.withoutCounters(stack) : stack;
  }
}

/** A frame of the firmware names its script by its seal. Only V8 calls this. */
export function formatStack(error: unknown, frames: Frame[]): string {
  return [
    error,
    ...frames.map((frame) => `${frame.getScriptNameOrSourceURL()}:${frame.getColumnNumber()}`),
  ].join("\n    at ");
}

/** V8 formats a stack when it is first read, so this also serves for the errors of the simulator's own Espruino. */
function stackOf(thrown: unknown): string | undefined {
  const usual = Error.prepareStackTrace;
  Error.prepareStackTrace = formatStack;
  const { stack } = Object(thrown) as Error;
  Error.prepareStackTrace = usual;
  return stack;
}

/** Gives a line such as "src/games/link/index.ts:12: TypeError: ...". */
export function describeFault({ message, stack = "", places }: Fault, build: Build): string {
  const place = mostTelling([...placesInStack(build, stack), ...places], build.ownGames);
  return place ? `${place}: ${message}` : message;
}
