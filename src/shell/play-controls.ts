// A game's controls, with the ways to pause it laid over them.
import { MENU, RIGHT, X, type Controls } from "../platform/buttons";
import { LARGE, TOUCH, WIDTH } from "../platform/device.const";
import type { Game } from "../platform/game";
import { PAUSE_WIDTH, TITLE_HEIGHT } from "../platform/theme.const";
import { TOUCH_DOWN } from "../platform/touch";
import { isOnStartButton } from "./desktop";

/** `wake` is called ahead of the first input, for a game that is in view and not yet running. */
export function playControls(
  game: Controls & Pick<Game, "actions">,
  pause: () => void,
  wake: () => void,
): Controls {
  let menuUsed: boolean;

  /** While Menu is held, Left and Right are X and Y. */
  function pressShifted(button: number, repeated?: boolean): number {
    if (repeated || button > RIGHT) return game.press(button, repeated);
    menuUsed = true;
    game.press(X + button);
    return 0;
  }

  const controls: Controls = {
    press(button) {
      wake();
      return (controls.press = game.press)(button);
    },
    repeatMs: game.repeatMs,
    isBrisk: game.isBrisk,
    pressMenu() {
      wake();
      menuUsed = false;
      if (game.actions && !TOUCH) controls.press = pressShifted;
      else pause();
    },
    release(button) {
      if (button !== MENU) return game.release && game.release(button);
      controls.press = game.press;
      if (!menuUsed) pause();
    },
  };
  if (TOUCH) {
    controls.touch = (phase, x, y) => {
      wake();
      if (
        LARGE &&
        phase === TOUCH_DOWN &&
        ((x >= WIDTH - PAUSE_WIDTH && y < TITLE_HEIGHT) || isOnStartButton(x, y))
      )
        pause();
      else if (game.touch) game.touch(phase, x, y);
    };
  }
  return controls;
}
