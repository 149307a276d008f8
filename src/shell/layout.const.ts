import {
  CORNER_BUTTONS,
  FOUR_BUTTONS,
  HAS_ARROWS,
  HEIGHT,
  LARGE,
  MONO,
  NARROW,
  TOUCH,
  WATCH,
  WIDTH,
} from "../platform/device.const";
import { madeOnCall } from "../platform/pack.const";
import { makeScene } from "../platform/scene.const";
import type { Box } from "../platform/screen";
import {
  ACCENT,
  ACCENT_INK,
  FACE,
  FOOT_HEIGHT,
  INK,
  LINE_HEIGHT,
  TEXT_SCALE,
  TITLE_HEIGHT,
} from "../platform/theme.const";

// The sizes of a menu. The pointer that marks the selected row has a margin of its own, to the left of the text.
export const ROW_HEIGHT = LARGE ? (TOUCH ? 22 : 18) : TOUCH ? 24 : MONO ? LINE_HEIGHT : 13;
/** What a window's heading, note and edges take, with a line of the backdrop above and below it. */
const WINDOW_TRIM = 34;
/** The height that a menu's rows may take. A window keeps clear of the title bar and the task bar. */
export const ROWS_HEIGHT = HEIGHT - TITLE_HEIGHT - FOOT_HEIGHT - (LARGE ? WINDOW_TRIM : 0);
export const VISIBLE_ROWS = Math.floor(ROWS_HEIGHT / ROW_HEIGHT);
/** The large screen's Start menu has no heading, and no title bar above it. */
export const START_ROWS = Math.floor((HEIGHT - FOOT_HEIGHT - 10) / ROW_HEIGHT);
export const POINTER_SCALE = LARGE ? 2 : 1;
export const POINTER_MARGIN = LARGE ? 14 : NARROW ? 5 : 6;
export const TEXT_INSET = LARGE ? 6 : NARROW ? 0 : MONO || TOUCH ? 1 : 3;
export const TEXT_TOP = (ROW_HEIGHT - 7 * TEXT_SCALE) >> 1;
export const POINTER_TOP = (ROW_HEIGHT - 7 * POINTER_SCALE) >> 1;
export const POINTER_INK = MONO ? INK : ACCENT;

// On the large screen a menu is a window with a heading, a note and rows. The rows are centred between the
// title bar and the task bar.
export const NARROW_WINDOW = 184;
export const WIDE_WINDOW = Math.min(272, WIDTH - 4);
/** The height of a window's heading, and also of its note. */
export const BAR_HEIGHT = 14;

// On the smaller screens a menu fills the screen, with a heading above, a note below and a scroll bar at the
// right.
export const SCROLL_BAR_WIDTH = NARROW ? 1 : 2;
export const SMALL_ROWS_WIDTH = WIDTH - SCROLL_BAR_WIDTH;
export const HEADING_BOX: Box = MONO
  ? [0, 0, WIDTH, 8, FACE, INK, 1]
  : [0, 0, WIDTH, TITLE_HEIGHT, WATCH ? INK : ACCENT, ACCENT_INK, TEXT_SCALE];
export const NOTE_HEIGHT = LARGE ? BAR_HEIGHT : FOOT_HEIGHT;
/** The room for a menu's note. A narrow screen breaks it into lines. */
export const NOTE_WIDTH = LARGE ? NARROW_WINDOW - 2 * TEXT_INSET : NARROW ? 3 * WIDTH : WIDTH;
export const FAULT_LINE_LENGTH = Math.floor(
  ((LARGE ? WIDE_WINDOW : WIDTH) - 2 * TEXT_INSET) / (6 * TEXT_SCALE),
);
/** A page on a narrow screen has no note, and gives each of its rows two lines. */
export const PAGE_ROWS = NARROW ? Math.floor((HEIGHT - TITLE_HEIGHT) / (2 * LINE_HEIGHT)) : VISIBLE_ROWS;
export const PAGE_HINT = HAS_ARROWS ? "Press any button" : "Tap to go on";

function forInput(hints: {
  watch: string;
  touch: string;
  corners: string;
  chords: string;
  buttons: string;
}): string {
  if (!HAS_ARROWS) return WATCH ? hints.watch : hints.touch;
  return CORNER_BUTTONS ? hints.corners : FOUR_BUTTONS ? hints.chords : hints.buttons;
}

export const START_HINT = forInput({
  watch: "Button: back to the clock",
  touch: "Tap a game",
  corners: "Both lower OK, upper Menu",
  chords: "L+R: OK   Up+Down: Menu",
  buttons: "Up, Down and OK",
});
export const ENDING_HINT = forInput({
  // A watch may have locked its screen by now, so only its button is sure to work.
  watch: "Button: play again or leave",
  touch: "Tap: again   Start: leave",
  corners: "Lower: again  Upper: leave",
  chords: "L+R: again   U+D: leave",
  buttons: "OK: again   Menu: leave",
});

/** A watch's banner has no room for the result, which the game's own figures still show beside it. */
export const BANNER_SHOWS_RESULT = !WATCH;

// The smaller screens announce an ending in a banner. On a watch it lies along the bottom, where it hides none
// of the game's figures. On any other a partial banner would leave only scraps of text around it, so there it
// covers the whole screen.
const lineHeight = NARROW ? 4 * LINE_HEIGHT : MONO ? 13 : 18;
const top = WATCH ? HEIGHT - lineHeight * 3 - 1 : (HEIGHT - lineHeight * 3) >> 1;
export const BANNER_SCENE = makeScene([
  WATCH ? [0, top - 1, WIDTH, HEIGHT - top + 1, FACE] : [0, 0, WIDTH, HEIGHT, FACE],
]);
export const BANNER_HEADLINE = madeOnCall<Box>([0, top, WIDTH, lineHeight, ACCENT, ACCENT_INK, MONO ? 1 : 2]);
export const BANNER_DETAIL = madeOnCall<Box>([0, top + lineHeight + 1, WIDTH, lineHeight, FACE, INK, 1]);
export const BANNER_HINT = madeOnCall<Box>([0, top + lineHeight * 2 + 1, WIDTH, lineHeight, FACE, INK, 1]);
