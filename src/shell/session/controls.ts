// Wraps a game's controls, and adds the ways to pause it.
import { LAST_SIDEWAYS, MENU, NO_REPEAT, OK, UP, X, type Controls } from "../../platform/buttons";
import { HAS_ARROWS, LARGE, TOUCH, WIDTH } from "../../platform/device.const";
import type { Game } from "../../platform/game";
import { PAUSE_WIDTH, TITLE_HEIGHT } from "../../platform/theme.const";
import { TOUCH_DOWN, TOUCH_UP } from "../../platform/touch";
import { isOnStartButton } from "../desktop";
import { swipesAsButtons } from "./swipes";

const isPauseTap = (phase: number, x: number, y: number): boolean =>
  LARGE && phase === TOUCH_DOWN && ((x >= WIDTH - PAUSE_WIDTH && y < TITLE_HEIGHT) || isOnStartButton(x, y));

/** Presses X or Y for a player who has no such button to let go of. */
export function act(game: Game, button: number): void {
  game.press(button, false);
  if (game.release) game.release(button);
}

/**
 * `wake` is called before the first input is passed on, so that a game that is in view but not yet running
 * starts. Until then, OK is ignored for `deafMs`.
 */
export function playControls(game: Game, pause: () => void, wake: () => void, deafMs?: number): Controls {
  const deafUntil = getTime() + (deafMs || 0) / 1000;
  /** Whether Menu has served as a shift key since it was pressed. If so, letting it go does not pause. */
  let menuUsed: boolean;
  /** While the game has a gesture, this ends it. */
  let lift: (() => void) | undefined;

  /** While Menu is held, Left acts as X, Right as Y, and Up runs the first of the further actions. */
  function pressShifted(button: number, repeated?: boolean): number {
    const [more] = game.moreActions || [];
    if (repeated || button > (more ? UP : LAST_SIDEWAYS)) return game.press(button, repeated);
    menuUsed = true;
    if (button === UP) more.run();
    else act(game, X + button);
    return NO_REPEAT;
  }

  const controls: Controls = {
    press(button) {
      if (button === OK && getTime() < deafUntil) return NO_REPEAT;
      wake();
      // Only the first press needs to wake the game. Later ones go straight to it.
      return (controls.press = game.press)(button);
    },
    repeatMs: game.repeatMs,
    // The shell saves a puzzle some time after each release.
    isBrisk: !game.release && !game.isPuzzle,
    pressMenu() {
      wake();
      if (TOUCH && lift) lift();
      menuUsed = false;
      // Where Menu may be a shift key, the pause has to wait until it is let go.
      if (game.actions && HAS_ARROWS) controls.press = pressShifted;
      else pause();
    },
    release(button) {
      if (button !== MENU) return game.release && game.release(button);
      controls.press = game.press;
      if (!menuUsed) pause();
    },
  };
  if (TOUCH) {
    const touch = game.touch || swipesAsButtons();
    controls.touch = (phase, x, y) => {
      wake();
      if (isPauseTap(phase, x, y)) pause();
      else {
        lift = game.touch && phase !== TOUCH_UP ? () => touch(TOUCH_UP, x, y) : undefined;
        touch(phase, x, y);
      }
    };
  }
  return controls;
}
