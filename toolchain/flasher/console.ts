import { UserError } from "../user-error.ts";
import { Failure } from "./failure.ts";
import { answersIn, commandLine, type Answer } from "./frames.ts";
import { sleep } from "./sleep.ts";

/** Text to and from a board. */
export interface Link {
  write(text: string): void;
  on(event: "received", listener: (text: string) => void): unknown;
  on(event: "lost", listener: () => void): unknown;
}

/** The board ran our code, and it threw. */
export class BoardError extends UserError {}

const INTERRUPT = "\x03";
const SETTLE_MS = 200;
const ANSWER_MS = 5000;
/** Time for a character to travel: at 9600 baud it takes one, over a poor Bluetooth link more. */
const MS_PER_CHARACTER = 3;
const RESTART_MS = 2500;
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

  async evaluate<T>(expression: string, extraMs = 0): Promise<T> {
    const id = ++this.lastId;
    const line = commandLine(id, expression);
    this.link.write(line);
    const answer = await this.listen<T>(id, ANSWER_MS + line.length * MS_PER_CHARACTER + extraMs);
    if (!answer) throw this.silence();
    return answer.value;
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
    for (const prelude of preludes) {
      await prelude();
      this.link.write(commandLine(id, expression));
      const answer = await this.listen<T>(id, waitMs, (value) => value !== false);
      if (answer) return answer.value;
    }
    return undefined;
  }

  /** Ctrl-C: ends an endless loop, and throws away a line that was cut off. */
  async interrupt(): Promise<void> {
    this.link.write(INTERRUPT);
    await settle();
  }

  /** Runs a `reset()` or `load()`, which acts only after the line has ended, and waits until it has. */
  async restart(call: string): Promise<void> {
    this.heard = "";
    await this.evaluate(`(global.arcadeLeaving=1,${call})`);
    if (!(await this.poll("!global.arcadeLeaving", RESTART_MS, [settle, settle, settle])))
      throw this.silence();
  }

  private listen<T>(
    id: number,
    waitMs: number,
    accept?: (value: T) => boolean,
  ): Promise<Answer<T> | undefined> {
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<Answer<T> | undefined>((resolve, reject) => {
      timer = setTimeout(resolve, waitMs, undefined);
      this.wake = () => {
        const answer = answersIn<T>(this.heard, id).find(({ value }) => accept?.(value) ?? true);
        if (answer?.error) reject(this.complaint(answer.error));
        else if (answer) resolve(answer);
        else if (this.isLost) reject(this.loss());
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
      `The board on ${this.port} stopped answering, or a line was damaged on the way.`,
      "Check its cable and power, then run the same command again.",
    );
  }
}
