// What a game may know of the device. As in every *.const.ts file, this runs at build time and only the
// exported values reach the board; exported functions serve other *.const.ts files.

const { device } = BUILD;

/** The size of the screen in pixels, from 64x128 to 320x240. */
export const WIDTH = device.width;
export const HEIGHT = device.height;

// A layout is worked out from the width and the height, and from these.
/** Whether there is room for a title bar, a task bar and windows. Such a screen has full colour. */
export const LARGE = Math.min(WIDTH, HEIGHT) >= 240;
/** Whether the originals' own 320x240 windows fit. */
export const FULL_WIDTH = WIDTH >= 320;
/** Whether a line of text holds only a word or two. */
export const NARROW = WIDTH < 100;
/** Whether pixels are only 0 or 1. */
export const MONO = device.colours === 2;
/** Whether each of red, green and blue is only on or off, as on Bangle.js 2. */
export const EIGHT_COLOURS = device.colours === 8;

/** Whether the screen can be touched. */
export const TOUCH = device.hasTouch;
// build.ts says what these mean.
export const CALIBRATES = device.needsCalibration;
export const FOUR_BUTTONS = device.hasChords;
export const CORNER_BUTTONS = device.hasCornerButtons;
export const SOUND = device.hasSound;
export const WATCH = device.isWatch;
export const HAS_FRAME = device.hasFrame;
export const SENDS_ROWS = device.sendsRows;

export const hasButton = (name: string): boolean => device.buttons.indexOf(name) >= 0;

/** Whether there are direction buttons and OK. A board without them has a touch screen. */
export const HAS_ARROWS = hasButton("left");

/** On a mono screen, a clear pixel. */
export const BLACK = 0;
/** On a mono screen, a set pixel. */
export const WHITE = MONO ? 1 : 0xffff;
/** How the two look. On some mono screens a set pixel is the dark one. */
export const [DARK, LIGHT] = device.isReflective ? [WHITE, BLACK] : [BLACK, WHITE];

/** A line that is short of room names only the quickest way. */
function shortcutName(button: string, chord: string): string {
  if (!HAS_ARROWS) return "Pause menu";
  if (!hasButton(button.toLowerCase())) return chord;
  return NARROW || (LARGE && !FULL_WIDTH) ? button : button + ", " + chord;
}

const NAMES = device.hasCornerButtons
  ? ["Corners", "Lower L, R", "Upper L", "Upper R", "Both lower"]
  : HAS_ARROWS
    ? ["Arrows", "Left, Right", "Up", "Down", FOUR_BUTTONS ? "Left+Right" : "OK"]
    : ["Swipe", "Swipe aside", "Swipe up", "Swipe down", "Tap"];
const [arrows, sideways, up, down, ok] = NAMES;

/** What to call each button in a game's list of controls. `more` runs the first further action, and is empty if only the pause menu can. */
export const KEY_NAMES = {
  arrows,
  sideways,
  up,
  down,
  ok,
  x: CORNER_BUTTONS ? "Both upper+L" : shortcutName("X", FOUR_BUTTONS ? "Up+Down+L" : "Menu+Left"),
  y: CORNER_BUTTONS ? "Both upper+R" : shortcutName("Y", FOUR_BUTTONS ? "Up+Down+R" : "Menu+Right"),
  more: HAS_ARROWS && !FOUR_BUTTONS ? "Menu+Up" : "",
};
