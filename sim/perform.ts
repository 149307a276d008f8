import type { ButtonName } from "../firmware/boards/profile.ts";
import type { Board } from "./board.ts";
import type { Point, Step } from "../toolchain/formats/script/parse.ts";

const TAP_MS = 40;
const DRAG_STEPS = 10;
const DRAG_STEP_MS = 12;

type Player = Pick<Board, "advance" | "boot" | "setButton" | "setFinger" | "stall" | "warnOfExit">;

export function tap(board: Pick<Player, "advance" | "setButton">, button: ButtonName): void {
  for (const pressed of [true, false]) {
    board.setButton(button, pressed);
    board.advance(TAP_MS);
  }
}

/** A touch, or a drag if it has a place to go to. */
export function stroke(board: Pick<Player, "advance" | "setFinger">, from: Point, to?: Point): void {
  board.setFinger(from);
  board.advance(TAP_MS);
  for (let step = 1; to && step <= DRAG_STEPS; step++) {
    const along = (start: number, end: number): number =>
      Math.round(start + ((end - start) * step) / DRAG_STEPS);
    board.setFinger({ x: along(from.x, to.x), y: along(from.y, to.y) });
    board.advance(DRAG_STEP_MS);
  }
  board.setFinger();
  board.advance(TAP_MS);
}

/** Any step but `choose`, `shot`, `sound`, `cost`, `file` and `begin`, which are not the board's to do. */
export function perform(board: Player, step: Step): void {
  switch (step.verb) {
    case "press":
    case "release":
      return board.setButton(step.button, step.verb === "press");
    case "tap":
      return tap(board, step.button);
    case "wait":
      return board.advance(step.ms);
    case "stall":
      return board.stall(step.ms);
    case "touch":
      return stroke(board, step.at);
    case "drag":
      return stroke(board, step.from, step.to);
    case "finger":
      return board.setFinger(step.at);
    case "lift":
      return board.setFinger();
    case "save":
      return board.warnOfExit();
    case "reboot":
      return board.boot();
  }
}
