import { FOUR_BUTTONS, forScreen, HEIGHT, MONO, rgb, TOUCH, WATCH, WIDTH } from "../platform/device.const";
import type { Box } from "../platform/screen";
import {
  ACCENT,
  ACCENT_INK,
  FACE,
  FOOT_HEIGHT,
  INK,
  TEXT_SCALE,
  TITLE_HEIGHT,
} from "../platform/theme.const";

export const { ROW_HEIGHT, VISIBLE_ROWS, MENU_X, MENU_WIDTH, TEXT_INSET, FAULT_LINE_LENGTH } = forScreen({
  large: {
    ROW_HEIGHT: 22,
    VISIBLE_ROWS: 8,
    MENU_X: 16,
    MENU_WIDTH: 288,
    TEXT_INSET: 8,
    FAULT_LINE_LENGTH: 24,
  },
  square: {
    ROW_HEIGHT: 24,
    VISIBLE_ROWS: 6,
    MENU_X: 3,
    MENU_WIDTH: 170,
    TEXT_INSET: 3,
    FAULT_LINE_LENGTH: 15,
  },
  mono: { ROW_HEIGHT: 9, VISIBLE_ROWS: 5, MENU_X: 0, MENU_WIDTH: 125, TEXT_INSET: 2, FAULT_LINE_LENGTH: 22 },
});
export const TEXT_TOP = (ROW_HEIGHT - 7 * TEXT_SCALE) >> 1;
export const BODY_HEIGHT = HEIGHT - TITLE_HEIGHT - FOOT_HEIGHT;

// The smaller screens' title and foot. The large one has a window.
export const TITLE_BOX: Box = WATCH ? [0, 0, WIDTH, TITLE_HEIGHT, INK, FACE, 2] : [0, 0, WIDTH, 8, FACE, INK];
export const FOOT_BOX: Box = [0, HEIGHT - FOOT_HEIGHT, WIDTH, FOOT_HEIGHT, FACE, INK];

// The large screen's Start menu.
export const DESKTOP_COLOUR = rgb(0, 128, 128);
export const START_X = 26;
export const START_WIDTH = 132;

export const START_HINT = WATCH
  ? "Button: back to the clock"
  : TOUCH
    ? "Tap a game"
    : FOUR_BUTTONS
      ? "Both lower OK, upper Menu"
      : "Up, Down and OK";
export const AGAIN_HINT = TOUCH ? "Tap to play again" : FOUR_BUTTONS ? "Lower two: again" : "OK: play again";

const { width, lineHeight, scale } = forScreen({
  large: { width: 240, lineHeight: 24, scale: 2 },
  square: { width: 172, lineHeight: 18, scale: 1 },
  mono: { width: 126, lineHeight: 11, scale: 1 },
});
const left = (WIDTH - width) >> 1;
/** On the watch it lies at the foot, where it hides none of a game's figures. */
const top = WATCH ? HEIGHT - lineHeight * 3 - 2 : (HEIGHT - lineHeight * 3) >> 1;

/** On the smallest screen it would leave only scraps of text around it, so there it covers everything. */
export const BANNER_EDGE: Box = MONO
  ? [0, 0, WIDTH, HEIGHT, FACE]
  : [left - 2, top - 2, width + 4, lineHeight * 3 + 4, FACE];
export const BANNER_FRAME: Box = [left - 1, top - 1, width + 2, lineHeight * 3 + 2, ACCENT];
export const BANNER_HEADLINE: Box = [left, top, width, lineHeight, ACCENT, ACCENT_INK, TEXT_SCALE];
export const BANNER_DETAIL: Box = [left, top + lineHeight, width, lineHeight, FACE, INK, scale];
export const BANNER_HINT: Box = [left, top + lineHeight * 2, width, lineHeight, FACE, INK];
