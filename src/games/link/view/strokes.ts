// Drawing that takes long is done a stroke at a time, so that a press never has to wait for all of it.
import { after, GAME_TIMER_D } from "espruino-arcade/game";

const STROKE_TIMER = GAME_TIMER_D;

export let strokes: (() => void)[] = [];

export function forgetStrokes(): void {
  strokes = [];
}

function drawNext(): void {
  if (strokes.length > 1) after(STROKE_TIMER, 1, drawNext);
  (strokes.shift() as () => void)();
}

/** A press may come before this stroke does, so `draw` must show the game as it is by then. */
export function drawSoon<Value>(draw: (value: Value) => void, value?: Value): void {
  if (strokes.push(() => draw(value as Value)) === 1) after(STROKE_TIMER, 1, drawNext);
}
