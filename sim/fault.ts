// An error that the firmware did not catch, and the way back to its line.
import type { Build } from "../toolchain/formats/image.ts";
import { locateFirst, offsetsInStack } from "../toolchain/formats/locate.ts";
import { EndlessLoop, type Probes } from "./probes.ts";

interface Frame {
  getScriptHash?(): string;
  getColumnNumber(): number | null;
}

export class Fault extends Error {
  /** Places in the program that the probes know of, for an error whose stack trace does not tell. */
  readonly offsets: number[];

  /** An error from the firmware's realm is not an `instanceof Error` here, so it is copied into one. */
  constructor(thrown: unknown, { lastThrow }: Probes) {
    super(thrown instanceof EndlessLoop ? thrown.message : String(thrown));
    this.offsets =
      thrown instanceof EndlessLoop ? thrown.offsets : lastThrow === undefined ? [] : [lastThrow];
    this.stack = thrown instanceof EndlessLoop ? "" : stackOf(thrown);
  }
}

/**
 * Code that is read from Storage has no file name, so a frame names its script by the SHA-256 of its text. Only V8 can
 * be asked for that.
 */
export function formatStack(error: unknown, frames: Frame[]): string {
  return [error, ...frames.map((frame) => `${frame.getScriptHash?.()}:${frame.getColumnNumber()}`)].join(
    "\n    at ",
  );
}

/** V8 formats a stack when it is first read, so this also serves for the errors of the simulator's own Espruino. */
function stackOf(thrown: unknown): string | undefined {
  const usual = Error.prepareStackTrace;
  Error.prepareStackTrace = formatStack;
  const { stack } = Object(thrown) as Error;
  Error.prepareStackTrace = usual;
  return stack;
}

/** Gives a line such as "src/games/tetris/index.ts:12: TypeError: ...". */
export function describeFault({ message, stack = "", offsets }: Fault, { program }: Build): string {
  const place = locateFirst(program, [...offsetsInStack(program, stack), ...offsets]);
  return place ? `${place}: ${message}` : message;
}
