import { BLACK, forScreen, KEY_NAMES, LARGE, MONO, rgb, TOUCH, WHITE } from "../../platform/device.const";
import type { Box } from "../../platform/screen";
import { ACCENT, FACE, INK } from "../../platform/theme.const";

/** The board is centred on a point. The sizes are those of Numbers; Picture takes its picture's. */
export const { CENTRE_X, CENTRE_Y, BOARD_WIDTH, BOARD_HEIGHT, GUTTER, FRAME } = forScreen({
  large: {
    CENTRE_X: 98,
    CENTRE_Y: 121,
    BOARD_WIDTH: 180,
    BOARD_HEIGHT: 180,
    GUTTER: 2,
    FRAME: 2,
  },
  square: {
    CENTRE_X: 89,
    CENTRE_Y: 90,
    BOARD_WIDTH: 168,
    BOARD_HEIGHT: 126,
    GUTTER: 2,
    FRAME: 1,
  },
  mono: {
    CENTRE_X: 44,
    CENTRE_Y: 32,
    BOARD_WIDTH: 84,
    BOARD_HEIGHT: 60,
    GUTTER: 1,
    FRAME: 1,
  },
});

export const FRAME_COLOUR = forScreen({ large: ACCENT, square: BLACK, mono: INK });
/** The colours that celebrate, last to first. */
export const FLASHES = forScreen({
  large: [rgb(96, 208, 96), rgb(255, 208, 64), rgb(255, 112, 96), rgb(96, 200, 255)],
  square: [rgb(0, 255, 0), rgb(255, 255, 0), rgb(255, 0, 0), rgb(255, 0, 255)],
  mono: [INK, FACE],
});

/** The large screen shows the goal at half size, centred here. */
export const GOAL_X = 256;
export const GOAL_Y = 75;

const forStats = (box: (index: number) => Box): Box[] => [0, 1, 2].map(box);
const statTop = (index: number): number => (TOUCH ? 124 + index * 19 : 130 + index * 27);
const squareStatLeft = (index: number): number => [0, 50, 114][index];
const squareStatWidth = (index: number): number => [50, 64, 62][index];

/** For moves, time and score. */
export const { CAPTION_BOXES, VALUE_BOXES } = forScreen({
  large: {
    CAPTION_BOXES: forStats((index) => [198, statTop(index), 40, TOUCH ? 18 : 22, FACE, INK, 1]),
    VALUE_BOXES: forStats((index) => [238, statTop(index), 76, TOUCH ? 18 : 22, WHITE, ACCENT, 2]),
  },
  square: {
    CAPTION_BOXES: forStats((index) => [squareStatLeft(index), 0, squareStatWidth(index), 8, FACE, INK, 1]),
    VALUE_BOXES: forStats((index) => [squareStatLeft(index), 8, squareStatWidth(index), 16, FACE, ACCENT, 2]),
  },
  mono: {
    CAPTION_BOXES: forStats((index) => [90, 1 + index * 21, 38, 9, INK, FACE, 1]),
    VALUE_BOXES: forStats((index) => [90, 11 + index * 21, 38, 9, FACE, INK, 1]),
  },
});

/** Peek, Undo and Hint stand in a row on a touch screen. */
export const { KEYS_X, KEYS_Y, KEY_PITCH, KEY_HEIGHT } = forScreen({
  large: { KEYS_X: 197, KEYS_Y: 183, KEY_PITCH: 40, KEY_HEIGHT: 29 },
  square: { KEYS_X: 0, KEYS_Y: 156, KEY_PITCH: 59, KEY_HEIGHT: 20 },
  mono: { KEYS_X: 0, KEYS_Y: 0, KEY_PITCH: 0, KEY_HEIGHT: 0 },
});

export const TASK_BAR_NOTE = TOUCH ? "Tap or drag a tile" : `Undo: ${KEY_NAMES.x}    Hint: ${KEY_NAMES.y}`;

/** The smaller screens give up captions for this. */
export const NOTICE_BOX = forScreen<Box>({
  large: [58, 217, 260, 22, FACE, INK, 1],
  square: [0, 0, 176, 8, FACE, INK, 1],
  mono: CAPTION_BOXES[0],
});
export const NO_PICTURE = MONO ? "No pic" : "No picture: flash with --picture";

/** Over what a solved puzzle no longer needs: the half-size goal, or the keys. */
export const CHEER_BOXES = FLASHES.map((colour): Box =>
  LARGE ? [198, 29, 116, 92, colour, BLACK, 3] : [0, KEYS_Y, 176, KEY_HEIGHT, colour, BLACK, 2],
);
