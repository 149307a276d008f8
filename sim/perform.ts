import type { Board } from "./board.ts";
import type { Point, Step } from "../toolchain/formats/script/parse.ts";

const TAP_MS = 40;
const DRAG_STEPS = 10;
const DRAG_STEP_MS = 12;

type Player = Pick<Board, "advance" | "boot" | "setButton" | "setFinger" | "warnOfExit">;

function stroke(board: Player, from: Point, to: Point, steps: number): void {
  board.setFinger(from);
  board.advance(TAP_MS);
  for (let step = 1; step <= steps; step++) {
    const along = (start: number, end: number): number => Math.round(start + ((end - start) * step) / steps);
    board.setFinger({ x: along(from.x, to.x), y: along(from.y, to.y) });
    board.advance(DRAG_STEP_MS);
  }
  board.setFinger();
  board.advance(TAP_MS);
}

/** Any step but `shot`, `file` and `begin`, which are not the board's to do. */
export function perform(board: Player, step: Step): void {
  switch (step.verb) {
    case "press":
    case "release":
      return board.setButton(step.button, step.verb === "press");
    case "tap":
      for (const pressed of [true, false]) {
        board.setButton(step.button, pressed);
        board.advance(TAP_MS);
      }
      return;
    case "wait":
      return board.advance(step.ms);
    case "touch":
      return stroke(board, step.at, step.at, 0);
    case "drag":
      return stroke(board, step.from, step.to, DRAG_STEPS);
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
