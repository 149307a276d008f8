// What the rule sets share. Classic and Silver also steer and fall alike.
import {
  DOWN,
  every,
  everySince,
  GAME_TIMER_A,
  NO_REPEAT,
  playTime,
  playTune,
  RIGHT,
  stopRepeat,
  TOUCH,
  UP,
  type Game,
} from "espruino-arcade/game";
import { fallOne, move, turn } from "../rules/piece";
import { countTicksFrom, ticksFrom } from "../rules/round";
import type { Layout } from "../view/places.const";
import { useGrid } from "../view/grid";
import { HAS_ONE_GRID } from "../view/grid.const";
import { openPanels } from "../view/panels";
import { openPiece, showFall, showStep, showTurn } from "../view/piece-view";
import { CELL } from "../view/shapes.const";
import type { Skin } from "../view/skins.const";
import { openPile } from "../view/pile-view";
import { endGesture } from "./gestures";
import { TURN_TUNE } from "./tunes.const";

const GRAVITY_TIMER = GAME_TIMER_A;
const SIDEWAYS_DELAY = 170;

export function openView(layout: Layout, skin: Skin): void {
  if (!HAS_ONE_GRID && skin.grid) useGrid(skin.grid);
  openPile(skin.cells);
  openPiece(skin.live, skin.locked);
  openPanels(layout, skin.previews);
}

/** A `Game.press` that moves and turns, and leaves the other buttons to `lower`. @hot */
export function steering(lower: (button: number) => number): Game["press"] {
  function pressOther(button: number): number {
    if (button !== UP) return lower(button);
    if (turn()) {
      showTurn();
      playTune(TURN_TUNE);
    }
    return NO_REPEAT;
  }
  return (button) => {
    if (button > RIGHT) return pressOther(button);
    // The button is Left, which is 0, or Right.
    if (move(button ? 1 : -1)) showStep(button ? CELL : -CELL);
    return SIDEWAYS_DELAY;
  };
}

/** A tick of gravity: the piece falls a row, or lands. @hot */
export const falling = (land: () => void) => (): void => (fallOne() ? showFall(CELL) : land());

/** Starts gravity afresh, so that the next tick comes after a whole `ms`. @hot */
export function restartGravity(ms: number, tick: () => void): void {
  countTicksFrom(playTime());
  every(GRAVITY_TIMER, ms, tick);
}

/** Starts gravity after a pause, so that the next tick comes when it would have without the pause. */
export function resumeGravity(ms: number, tick: () => void): void {
  countTicksFrom(Math.min(ticksFrom, playTime()));
  everySince(GRAVITY_TIMER, ms, tick, ticksFrom);
}

/** A drop or a gesture that is still going on must not carry over into the next piece. @hot */
export function letGo(): void {
  stopRepeat(DOWN);
  if (TOUCH) endGesture();
}
