import { UserError } from "../user-error.ts";
import { Failure } from "./failure.ts";
import { answersIn, commandLine, fenceLine, hasFence, type Answer } from "./frames.ts";
import { sleep } from "./sleep.ts";

/** Text to and from a board. */
export interface Link {
  write(text: string): void;
  /** While this is off, as it is at first, an XOFF from the board holds nothing back. A board that starts prints noise. */
  heedXoff(on: boolean): void;
  on(event: "received", listener: (text: string) => void): unknown;
  on(event: "lost", listener: () => void): unknown;
}

/** The board ran our code, and it threw. */
export class BoardError extends UserError {}

const INTERRUPT = "\x03";
const SETTLE_MS = 200;
const ANSWER_MS = 4000;
/** Time for a character to travel: at 9600 baud it takes one, over a poor Bluetooth link more. */
const MS_PER_CHARACTER = 3;
const RESTART_MS = 2500;
const PROBE_MS = 1000;
/** With one byte in 5,000 damaged, one line in four is. This many sends make a failed install rarer than 1 in 1,000. */
const MOST_SENDS = 10;
/** A chip that takes 128 bytes from its buffer once in 50 ms never has more than two such pieces in it. */
const [PIECE_CHARACTERS, PIECE_MS] = [60, 30];
const KEPT_CHARACTERS = 16_384;

const settle = (): Promise<void> => sleep(SETTLE_MS);

/** What a board said, made safe to print on one line. */
export function printable(text: unknown): string {
  return String(text)
    .replace(/[^ -~]+/g, " ")
    .trim()
    .slice(0, 200);
}

/**
 * A board's JavaScript prompt. Each line waits for its answer, which needs neither flow control nor the file
 * packets of Espruino 2v25, and is the same over USB, a serial adapter and Bluetooth.
 */
export class BoardConsole {
  /** All that the board printed since the last `restart`. */
  heard = "";
  /** Whether text is sent in small pieces, for a board that drops what comes too fast. */
  isPaced = false;
  private isLost = false;
  private wake = (): void => {};
  /** Starts anywhere, so that an answer left over from an earlier run is not taken for ours. */
  private lastId = Math.floor(Math.random() * 1e6);

  constructor(
    private readonly link: Link,
    readonly port: string,
  ) {
    link.on("received", (text) => {
      const withoutFlowControl = text.replaceAll("\x11", "").replaceAll("\x13", "");
      this.heard = (this.heard + withoutFlowControl).slice(-KEPT_CHARACTERS);
      this.wake();
    });
    link.on("lost", () => {
      this.isLost = true;
      this.wake();
    });
  }

  /** A line or an answer that is damaged on the way is sent again, so `expression` must be safe to run twice. */
  async evaluate<T>(expression: string, extraMs = 0): Promise<T> {
    for (let sends = 0; sends < MOST_SENDS; sends++) {
      const id = ++this.lastId;
      const line = commandLine(id, expression);
      const heardBefore = this.heard;
      await this.send(line + fenceLine(id));
      const outcome = await this.listen(
        ANSWER_MS + line.length * MS_PER_CHARACTER + extraMs,
        () => this.answerTo<T>(id) ?? (hasFence(this.heard, id) ? "damaged" : undefined),
      );
      if (typeof outcome === "object") return outcome.value;
      // A damaged quote or bracket leaves the prompt waiting for the rest of the line.
      const interrupt = (): Promise<void> => this.interrupt();
      if (!outcome && !(await this.poll("true", PROBE_MS, [interrupt, interrupt]))) throw this.silence();
      // The board's complaints about the damaged line are none of the program's.
      this.heard = heardBefore;
    }
    throw new Failure(
      "arrivedDamaged",
      `A line to or from the board on ${this.port} was damaged ${MOST_SENDS} times in a row.`,
      "Run the same command again, with another cable or port.",
    );
  }

  /**
   * For a board that may miss what it is sent: asks once after each of `preludes`, until the value is not
   * false. A late answer to an earlier try counts.
   */
  async poll<T>(
    expression: string,
    waitMs: number,
    preludes: (() => Promise<void>)[],
  ): Promise<T | undefined> {
    const id = ++this.lastId;
    this.link.heedXoff(false);
    for (const prelude of preludes) {
      await prelude();
      await this.send(commandLine(id, expression));
      const answer = await this.listen(waitMs, () => this.answerTo<T>(id, (value) => value !== false));
      if (!answer) continue;
      this.link.heedXoff(true);
      return answer.value;
    }
    return undefined;
  }

  /** Ctrl-C: ends an endless loop, and throws away a line that was cut off. */
  async interrupt(): Promise<void> {
    this.link.write(INTERRUPT);
    await settle();
  }

  /** Runs a call such as `reset()`, which restarts the board only after the line has ended, and waits until it has. */
  async restart(call: string, tries = 3): Promise<void> {
    this.heard = "";
    await this.evaluate(`(global.arcadeLeaving=1,${call})`);
    // The first question may have been cut in two by the restart.
    const preludes = [settle, ...Array.from({ length: tries - 1 }, () => () => this.interrupt())];
    if (!(await this.poll("!global.arcadeLeaving", RESTART_MS, preludes))) throw this.silence();
  }

  private async send(text: string): Promise<void> {
    if (!this.isPaced) return this.link.write(text);
    for (let at = 0; at < text.length && !this.isLost; at += PIECE_CHARACTERS) {
      this.link.write(text.slice(at, at + PIECE_CHARACTERS));
      await new Promise((resolve) => setTimeout(resolve, PIECE_MS));
    }
  }

  /** Throws if the answer is that the command did. */
  private answerTo<T>(id: number, accept?: (value: T) => boolean): Answer<T> | undefined {
    const answer = answersIn<T>(this.heard, id).find(({ value }) => accept?.(value) ?? true);
    if (answer?.error) throw this.complaint(answer.error);
    return answer;
  }

  /** Resolves to what `look` finds in what has been heard, or to undefined if it has found nothing in time. */
  private listen<T>(waitMs: number, look: () => T | undefined): Promise<T | undefined> {
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<T | undefined>((resolve, reject) => {
      timer = setTimeout(resolve, waitMs, undefined);
      this.wake = () => {
        try {
          const found = look();
          if (found) resolve(found);
          else if (this.isLost) throw this.loss();
        } catch (error) {
          reject(error);
        }
      };
      this.wake();
    }).finally(() => clearTimeout(timer));
  }

  private complaint(error: string): BoardError {
    return new BoardError(
      `The board on ${this.port} reported "${printable(error)}". Switch it off and on, then try again.`,
    );
  }

  private loss(): UserError {
    return new Failure(
      "lost",
      `The connection to ${this.port} was lost.`,
      "Reconnect the board, then run the same command again.",
    );
  }

  private silence(): UserError {
    return new Failure(
      "silent",
      `The board on ${this.port} stopped answering.`,
      "Check its cable and power, then run the same command again.",
    );
  }
}
