import { forColours, rgb } from "./colour";
import { BLACK, HEIGHT, LARGE, MONO, NARROW, WHITE, WIDTH } from "./device.const";
import type { Area } from "./screen";

/** The look that menus and game windows share. */
export const { FACE, INK, ACCENT, ACCENT_INK } = forColours({
  full: { FACE: rgb(192, 192, 192), INK: BLACK, ACCENT: rgb(0, 0, 128), ACCENT_INK: WHITE },
  eight: { FACE: WHITE, INK: BLACK, ACCENT: rgb(0, 0, 255), ACCENT_INK: WHITE },
  mono: { FACE: BLACK, INK: WHITE, ACCENT: WHITE, ACCENT_INK: BLACK },
});

export const TEXT_SCALE = Math.min(WIDTH, HEIGHT) > 160 ? 2 : 1;
/** The distance from one line of small text to the next. */
export const LINE_HEIGHT = 9;
/** The bars above and below a menu. A narrow screen breaks their texts into two and three lines. */
export const [TITLE_HEIGHT, FOOT_HEIGHT] = LARGE
  ? [26, 26]
  : NARROW
    ? [2 * LINE_HEIGHT + 1, 3 * LINE_HEIGHT]
    : MONO
      ? [LINE_HEIGHT, LINE_HEIGHT]
      : [8 * TEXT_SCALE + 4, 12];

export const SHADOW = rgb(64, 64, 64);
export const GREY = rgb(128, 128, 128);

/** What a game that has a title paints. On a large screen that lies between the title bar and the task bar. */
export const BODY: Area = LARGE
  ? [0, TITLE_HEIGHT, WIDTH, HEIGHT - TITLE_HEIGHT - FOOT_HEIGHT]
  : [0, 0, WIDTH, HEIGHT];

/** On a touch screen with no button, the shell keeps the top right corner of every game for its pause button. */
export const PAUSE_WIDTH = 44;

/** The look of the menus, for a game that wants to match them. */
export const THEME = {
  face: FACE,
  ink: INK,
  accent: ACCENT,
  accentInk: ACCENT_INK,
  textScale: TEXT_SCALE,
  titleHeight: TITLE_HEIGHT,
  pauseWidth: PAUSE_WIDTH,
};
