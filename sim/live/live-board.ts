import type { ButtonName } from "../../firmware/boards/profile.ts";
import type { Board } from "../board.ts";
import type { Controls, Finger } from "../workbench.ts";
import type { Step } from "../../toolchain/formats/script/parse.ts";
import { perform } from "../perform.ts";
import { Pace } from "./pace.ts";
import { Recording } from "../../toolchain/formats/script/recording.ts";

/** No real finger is quicker. The firmware takes edges within 12 ms for bounce, and reads a touch every 10 ms. */
const SHORTEST_STATE_MS = 15;
/** Longer than the firmware takes to act on a touch or a chord. */
const SETTLING_MS = 40;

/** A player's fingers. */
export type Hand = Pick<Board, "advance" | "setButton" | "setFinger">;

const controlOf = (input: Step): string => ("button" in input ? input.button : "finger");

/** Plays a person's input on a board, in its order and no quicker than a hand could, and records it. */
export class LiveBoard implements Controls {
  readonly recording = new Recording();
  private readonly holders = new Map<string, ButtonName>();
  private readonly changedAt = new Map<string, number>();
  private waiting: Step[] = [];
  private touching = false;
  private now = 0;
  private pace?: Pace;

  constructor(readonly board: Board) {}

  /** The board's own buttons that are down: both halves of a chord. */
  get held(): ButtonName[] {
    return [...new Set([...this.holders.values()].flatMap((button) => this.board.partsOf(button)))];
  }

  hold(holder: string, button: ButtonName): void {
    const parts = this.board.partsOf(button);
    // A chord and one of its halves cannot both be meant, so the later takes over.
    for (const [other, held] of this.holders) {
      if (held !== button && this.board.partsOf(held).some((part) => parts.includes(part))) this.letGo(other);
    }
    this.changeHolders(() => this.holders.set(holder, button));
  }

  letGo(holder: string): void {
    this.changeHolders(() => this.holders.delete(holder));
  }

  setFinger(at?: Finger): void {
    if (!this.board.profile.touch || !(at || this.touching)) return;
    this.touching = !!at;
    // A mouse moves more often than the panel is read. The first and the latest place are what matter.
    const lastTwo = this.waiting.slice(-2).filter(({ verb }) => verb === "finger");
    if (at && lastTwo.length === 2) this.waiting.pop();
    this.waiting.push(at ? { verb: "finger", at } : { verb: "lift" });
    this.pass(0);
  }

  /** Plays the latest input out, so that the screen shows what came of it. */
  playWaiting(): void {
    const isRecent = [...this.changedAt.values()].some((time) => time > this.now - SETTLING_MS);
    if (this.waiting.length || isRecent) this.playFor(this.waiting.length * SHORTEST_STATE_MS + SETTLING_MS);
  }

  /** Lets go of everything, and gives a hand whose input is played at once, however long it takes on the board's clock. */
  takeHand(): Hand {
    this.changeHolders(() => this.holders.clear());
    this.setFinger();
    this.playWaiting();
    return {
      advance: (ms) => this.waitUntil(this.now + ms),
      setButton: (button, isDown) => this.play({ verb: isDown ? "press" : "release", button }),
      setFinger: (at) => this.play(at ? { verb: "finger", at } : { verb: "lift" }),
    };
  }

  pullBattery(): void {
    this.holders.clear();
    this.touching = false;
    this.waiting = [];
    this.play({ verb: "reboot" });
  }

  /** For a board that may never run again. If it does, the game goes on where it was. */
  save(): void {
    this.play({ verb: "save" });
  }

  /** At the board's pace, timers and input wait while a real board would be busy. The recording has those stalls. */
  setPaced(paced: boolean): void {
    this.pace = paced ? new Pace(this.board.modelCost()) : undefined;
  }

  /** Takes whole milliseconds, which add up exactly. */
  pass(ms: number): void {
    const { pace } = this;
    if (!pace?.isBusy) this.playFor(pace ? 0 : ms);
    for (let left = ms; pace && left > 0; left--) {
      if (pace.isBusy) this.stayBusy();
      else this.playFor(1);
      pace.pass(1);
    }
  }

  /** For a millisecond. Unless that makes a timer late it is as good as a wait, which keeps the recording short. */
  private stayBusy(): void {
    const { clock } = this.board;
    this.play({ verb: clock.nextDue() > clock.now + 1 ? "wait" : "stall", ms: 1 });
    this.now++;
  }

  private playFor(ms: number): void {
    const end = this.now + ms;
    while (this.waiting.length) {
      const [input] = this.waiting;
      const due = (this.changedAt.get(controlOf(input)) ?? -Infinity) + SHORTEST_STATE_MS;
      if (due > end) break;
      this.waitUntil(due);
      this.waiting.shift();
      this.changedAt.set(controlOf(input), this.now);
      this.play(input);
    }
    this.waitUntil(end);
  }

  private changeHolders(change: () => void): void {
    const before = this.held;
    change();
    const after = this.held;
    for (const button of before) if (!after.includes(button)) this.waiting.push({ verb: "release", button });
    for (const button of after) if (!before.includes(button)) this.waiting.push({ verb: "press", button });
    this.pass(0);
  }

  private waitUntil(time: number): void {
    if (time <= this.now) return;
    const { clock } = this.board;
    this.play({ verb: "wait", ms: time - this.now });
    this.now = time;
    if (this.board.clock !== clock) this.recording.markRestart();
  }

  private play(step: Step): void {
    this.recording.add(step);
    perform(this.board, step);
  }
}
