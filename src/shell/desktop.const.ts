// The fixed parts of the large screen's desktop, title bar and task bar.
import { rgb } from "../platform/colour";
import { BLACK, HEIGHT, WHITE, WIDTH } from "../platform/device.const";
import { caption, makeScene, raised } from "../platform/scene.const";
import type { Area, Part } from "../platform/screen";
import { FACE, FOOT_HEIGHT, INK, PAUSE_WIDTH, TITLE_HEIGHT } from "../platform/theme.const";

const TEAL = rgb(0, 128, 128);
const LOGO_COLOURS = [rgb(224, 48, 32), rgb(0, 160, 0), rgb(0, 64, 224), rgb(240, 176, 0)];

/** The logo is a T piece in four colours. */
const logo = (left: number, top: number, cell: number): Part[] =>
  LOGO_COLOURS.map((colour, index) => [
    left + (index < 3 ? index : 1) * cell,
    top + (index < 3 ? 0 : cell),
    cell - 1,
    cell - 1,
    colour,
  ]);

export const TASK_BAR_Y = HEIGHT - FOOT_HEIGHT;
export const START_BUTTON_RIGHT = 58;

/** The Start menu rises from its button, and has a stripe down its left side. */
export const START_MENU_WIDTH = 162;
export const START_STRIPE_WIDTH = 18;

// The emblem stands in the middle of what the Start menu leaves free.
const freeWidth = WIDTH - START_MENU_WIDTH;
const [emblemCell, emblemScale] = freeWidth > 100 ? [30, 2] : [20, 1];
const emblemLine = (line: number, text: string): Part =>
  caption(
    [
      START_MENU_WIDTH + 2,
      64 + 2 * emblemCell + line * 10 * emblemScale,
      freeWidth - 2,
      8 * emblemScale,
      TEAL,
      WHITE,
      emblemScale,
    ],
    text,
  );

export const DESKTOP_SCENE = makeScene([
  [0, 0, WIDTH, TASK_BAR_Y, TEAL],
  ...logo(START_MENU_WIDTH + 1 + ((freeWidth - 3 * emblemCell) >> 1), 52, emblemCell),
  emblemLine(0, "Espruino"),
  emblemLine(1, "Arcade"),
]);

export const TASK_BAR_SCENE = makeScene([
  [0, TASK_BAR_Y, WIDTH, FOOT_HEIGHT, FACE],
  [0, TASK_BAR_Y + 1, WIDTH, 1, WHITE],
  ...raised([2, TASK_BAR_Y + 4, START_BUTTON_RIGHT - 4, 20]),
  ...logo(7, TASK_BAR_Y + 10, 5),
  caption([26, TASK_BAR_Y + 10, 24, 8, FACE, BLACK, 1], "Start"),
]);

export const WHOLE_SCREEN: Area = [0, 0, WIDTH, HEIGHT];
export const TITLE_BAR: Area = [0, 0, WIDTH, TITLE_HEIGHT];
export const TITLE_LOGO_SCENE = makeScene(logo(6, 7, 7));
export const ALERT_COLOUR = rgb(176, 24, 24);

const pauseX = WIDTH - PAUSE_WIDTH + 2;
export const PAUSE_BUTTON_SCENE = makeScene([
  ...raised([pauseX, 2, PAUSE_WIDTH - 4, TITLE_HEIGHT - 4]),
  [pauseX + 14, 7, 4, 12, INK],
  [pauseX + 22, 7, 4, 12, INK],
]);
