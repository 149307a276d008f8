import { FOUR_BUTTONS, forScreen, HEIGHT, LARGE, MONO, TOUCH, WATCH, WIDTH } from "../platform/device.const";
import { madeOnCall } from "../platform/pack.const";
import { packScene } from "../platform/scene.const";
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

/**
 * The sizes of a menu. The pointer that marks the selected row has a margin of its own, to the left of the
 * text.
 */
export const { ROW_HEIGHT, VISIBLE_ROWS, POINTER_MARGIN, POINTER_SCALE, TEXT_INSET, FAULT_LINE_LENGTH } =
  forScreen({
    large: {
      ROW_HEIGHT: TOUCH ? 22 : 18,
      VISIBLE_ROWS: 8,
      POINTER_MARGIN: 14,
      POINTER_SCALE: 2,
      TEXT_INSET: 6,
      FAULT_LINE_LENGTH: 21,
    },
    square: {
      ROW_HEIGHT: 24,
      VISIBLE_ROWS: 6,
      POINTER_MARGIN: 6,
      POINTER_SCALE: 1,
      TEXT_INSET: 1,
      FAULT_LINE_LENGTH: 14,
    },
    mono: {
      ROW_HEIGHT: 9,
      VISIBLE_ROWS: 5,
      POINTER_MARGIN: 6,
      POINTER_SCALE: 1,
      TEXT_INSET: 1,
      FAULT_LINE_LENGTH: 21,
    },
  });
export const TEXT_TOP = (ROW_HEIGHT - 7 * TEXT_SCALE) >> 1;
export const POINTER_TOP = (ROW_HEIGHT - 7 * POINTER_SCALE) >> 1;
export const POINTER_INK = MONO ? INK : ACCENT;

// On the large screen a menu is a window with a heading, a note and rows. The rows are centred between the
// title bar and the task bar.
export const NARROW_WINDOW = 148;
export const WIDE_WINDOW = 272;
/** The height of a window's heading, and also of its note. */
export const BAR_HEIGHT = 14;

// On the smaller screens a menu fills the screen, with a heading above, a note below and a scroll bar at the
// right.
export const SMALL_ROWS_WIDTH = WIDTH - 2;
export const HEADING_BOX: Box = WATCH
  ? [0, 0, WIDTH, TITLE_HEIGHT, INK, FACE, 2]
  : [0, 0, WIDTH, 8, FACE, INK, 1];
export const NOTE_HEIGHT = LARGE ? BAR_HEIGHT : FOOT_HEIGHT;

export const START_HINT = WATCH
  ? "Button: back to the clock"
  : TOUCH
    ? "Tap a game"
    : FOUR_BUTTONS
      ? "Both lower OK, upper Menu"
      : "Up, Down and OK";
/** A watch may have locked its screen by now, so only its button is sure to work. */
export const ENDING_HINT = WATCH
  ? "Button: play again or leave"
  : TOUCH
    ? "Tap: again   Start: leave"
    : FOUR_BUTTONS
      ? "Lower: again  Upper: leave"
      : "OK: again   Menu: leave";

/** A watch's banner has no room for the result, which the game's own figures still show beside it. */
export const BANNER_SHOWS_RESULT = !WATCH;

// The smaller screens announce an ending in a banner. On the square screen it lies along the bottom, where it
// hides none of the game's figures. On a mono screen a partial banner would leave only scraps of text around
// it, so there it covers the whole screen.
const lineHeight = MONO ? 13 : 18;
const top = MONO ? 12 : HEIGHT - lineHeight * 3 - 1;
export const BANNER_SCENE = packScene([
  MONO ? [0, 0, WIDTH, HEIGHT, FACE] : [0, top - 1, WIDTH, HEIGHT - top + 1, FACE],
]);
export const BANNER_HEADLINE = madeOnCall<Box>([0, top, WIDTH, lineHeight, ACCENT, ACCENT_INK, TEXT_SCALE]);
export const BANNER_DETAIL = madeOnCall<Box>([0, top + lineHeight + 1, WIDTH, lineHeight, FACE, INK, 1]);
export const BANNER_HINT = madeOnCall<Box>([0, top + lineHeight * 2 + 1, WIDTH, lineHeight, FACE, INK, 1]);
