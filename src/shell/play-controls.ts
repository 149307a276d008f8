// A game's controls, with the ways to pause it laid over them.
import { MENU, RIGHT, X, type Controls } from "../platform/buttons";
import { drawBevel } from "../platform/desktop";
import { LARGE, TOUCH, WIDTH } from "../platform/device.const";
import type { Game } from "../platform/game";
import { paint } from "../platform/screen";
import { FACE, INK, PAUSE_WIDTH, TITLE_HEIGHT } from "../platform/theme.const";
import { TOUCH_DOWN } from "../platform/touch";

export function drawPauseButton(): void {
  paint(WIDTH - PAUSE_WIDTH + 2, 2, PAUSE_WIDTH - 4, TITLE_HEIGHT - 4, FACE, (pen, left, top) => {
    drawBevel(pen, left, top, left + PAUSE_WIDTH - 5, top + TITLE_HEIGHT - 5);
    pen
      .setColor(INK)
      .fillRect(left + 14, top + 5, left + 17, top + 16)
      .fillRect(left + 22, top + 5, left + 25, top + 16);
  });
}

export function playControls(game: Controls & Pick<Game, "actions">, pause: () => void): Controls {
  let menuUsed: boolean;

  /** While Menu is held, Left and Right are X and Y. */
  function pressShifted(button: number, repeated?: boolean): number {
    if (repeated || button > RIGHT) return game.press(button, repeated);
    menuUsed = true;
    game.press(X + button);
    return 0;
  }

  const controls: Controls = {
    press: game.press,
    repeatMs: game.repeatMs,
    pressMenu() {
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
      if (LARGE && phase === TOUCH_DOWN && x >= WIDTH - PAUSE_WIDTH && y < TITLE_HEIGHT) pause();
      else if (game.touch) game.touch(phase, x, y);
    };
  }
  return controls;
}
