import { forColours, rgb } from "../platform/colour";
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
  WHITE,
  WIDTH,
} from "../platform/device.const";
import { ARROWS } from "../platform/font.const";
import {
  ACCENT,
  FACE,
  FOOT_HEIGHT,
  INK,
  LINE_HEIGHT,
  TEXT_SCALE,
  TITLE_HEIGHT,
} from "../platform/theme.const";

// The sizes of a menu. The pointer that marks the selected row has a margin of its own, to the left of the text.
export const ROW_HEIGHT = LARGE ? (TOUCH ? 22 : 18) : TOUCH ? 24 : MONO ? LINE_HEIGHT : 13;
/** The height of a window's heading, and also of its note. */
export const BAR_HEIGHT = 14;
/** A mono screen has a line above its note. On a narrow one, only the tip of an arrow can reach that. */
const NOTE_RULE = MONO && !NARROW ? 1 : 0;
/** The height that a menu's rows may take. A window needs room for its heading, its note and its edges. */
export const ROWS_HEIGHT = HEIGHT - FOOT_HEIGHT - (LARGE ? 2 * BAR_HEIGHT + 6 : TITLE_HEIGHT + NOTE_RULE);
export const VISIBLE_ROWS = Math.floor(ROWS_HEIGHT / ROW_HEIGHT);
export const POINTER_SCALE = LARGE ? 2 : 1;
export const POINTER_MARGIN = LARGE ? 14 : NARROW ? 5 : 6;
export const TEXT_INSET = LARGE ? 6 : NARROW ? 0 : MONO || TOUCH ? 1 : 3;
export const TEXT_TOP = (ROW_HEIGHT - 7 * TEXT_SCALE) >> 1;
export const POINTER_TOP = (ROW_HEIGHT - 7 * POINTER_SCALE) >> 1;
export const POINTER_INK = MONO ? INK : ACCENT;

// On the large screen a menu is a window with a heading, a note and rows. On the others it fills the screen, with the
// note below the rows.
export const NARROW_WINDOW = 184;
export const WIDE_WINDOW = Math.min(272, WIDTH - 4);
/** A touch on this much of the right end of a window's heading and note closes it. */
export const CLOSE_WIDTH = 34;

/** A narrow screen has no room beside its rows, and shows the arrows under them. */
export const SCROLL_BAR_WIDTH = NARROW ? 0 : TOUCH ? 16 : 9;
export const [, , UP_ARROW, DOWN_ARROW] = ARROWS;
export const TRACK_COLOUR = forColours({ full: rgb(150, 150, 150), eight: rgb(0, 255, 255), mono: FACE });

// An ending's figures lie above its rows.
export const FIGURE_COLUMNS = NARROW ? 1 : 2;
export const FIGURE_HEIGHT = LARGE ? 18 : MONO ? 8 : WATCH ? 12 : 10;
export const FIGURE_SCALE = LARGE ? 2 : 1;
export const FIGURE_PAPER = MONO ? FACE : WHITE;

/** The colours of a heading: the usual one, and those after a loss, a win and a record. A mono screen inverts the last two. */
export const [PLAIN_TONE, LOSS_TONE, WIN_TONE, RECORD_TONE] = forColours({
  full: [ACCENT, rgb(152, 24, 32), rgb(16, 128, 56), rgb(255, 200, 40)],
  eight: [INK, rgb(255, 0, 0), rgb(0, 0, 255), rgb(255, 255, 0)],
  mono: [FACE, FACE, INK, INK],
});
export const HEADING_HEIGHT = MONO ? TITLE_HEIGHT - 1 : TITLE_HEIGHT;
/** The room for a menu's note. A narrow screen breaks it into lines. */
export const NOTE_WIDTH = LARGE ? NARROW_WINDOW - 2 * TEXT_INSET : NARROW ? 3 * WIDTH : WIDTH;
export const FAULT_LINE_LENGTH = Math.floor(
  ((LARGE ? WIDE_WINDOW : WIDTH) - 2 * TEXT_INSET) / (6 * TEXT_SCALE),
);
/** A page on a narrow screen has no note, and gives each of its rows two lines. */
export const PAGE_ROWS = NARROW ? Math.floor((HEIGHT - TITLE_HEIGHT) / (2 * LINE_HEIGHT)) : VISIBLE_ROWS;
export const PAGE_HINT = HAS_ARROWS ? "Press any button" : "Tap to go on";

function startHint(): string {
  if (!HAS_ARROWS) return WATCH ? "Button: back to the clock" : "Tap a game";
  return CORNER_BUTTONS
    ? "Both lower OK, upper Menu"
    : FOUR_BUTTONS
      ? "L+R: OK   Up+Down: Menu"
      : "Up, Down and OK";
}
export const START_HINT = startHint();
/** For the large screen's task bar. */
export const AGAIN_HINT = !HAS_ARROWS
  ? "Tap: again    Start: more"
  : FOUR_BUTTONS
    ? "L+R: again    U+D: more"
    : "OK: again    Menu: more";

/** The choices of Sound, by their saved numbers. */
export const SOUND_NAMES = NARROW ? "All,Off,Fx" : "Music,Off,Effects";
/** The colours of a game's kind in the Start menu, and of the mark for an unfinished round. */
export const TAG_INK = forColours({ full: rgb(72, 72, 96), eight: rgb(0, 0, 255), mono: INK });
export const PAUSED_INK = MONO ? INK : rgb(200, 32, 32);
