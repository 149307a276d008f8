// A game's controls, with the ways to pause it laid over them.
import { LEFT, MENU, RIGHT, X, type Controls } from "../platform/buttons";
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
  const pressInGame = game.press;

  /** While Menu is held, Left and Right are X and Y. Menu pauses when it is let go unused. */
  function holdMenu(): number {
    let used = false;
    controls.press = (button, repeated) => {
      if (repeated || button > RIGHT) return pressInGame(button, repeated);
      used = true;
      pressInGame(X + button - LEFT);
      return 0;
    };
    releaseMenu = () => {
      controls.press = press;
      if (!used) pause();
    };
    return 0;
  }

  function pressMenu(): number {
    if (game.actions && !TOUCH) return holdMenu();
    pause();
    return 0;
  }

  const press: Controls["press"] = (button, repeated) =>
    button === MENU ? pressMenu() : pressInGame(button, repeated);
  let releaseMenu: () => void;

  const controls: Controls = {
    press,
    repeatMs: game.repeatMs,
    release(button) {
      if (button === MENU) releaseMenu();
      else if (game.release) game.release(button);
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
