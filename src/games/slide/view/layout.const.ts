import {
  BLACK,
  forScreen,
  HEIGHT,
  KEY_NAMES,
  LARGE,
  MONO,
  rgb,
  TOUCH,
  WHITE,
  WIDTH,
} from "../../../platform/device.const";
import { ARROWS } from "../../../platform/font.const";
import { caption, packScene, raised } from "../../../platform/scene.const";
import type { Area, Box, Part } from "../../../platform/screen";
import { ACCENT, ACCENT_INK, BODY, FACE, INK } from "../../../platform/theme.const";

/**
 * The board is centred on a point. The sizes are those of Numbers. In Picture, the board is as large as the
 * picture.
 */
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

/** On the large screen the frame reaches out to this square, whatever the size of the picture. */
export const FRAME_SIDE = BOARD_WIDTH + GUTTER + 2 * FRAME;
export const FRAME_X = CENTRE_X - BOARD_WIDTH / 2 - GUTTER - FRAME;
export const FRAME_Y = CENTRE_Y - BOARD_HEIGHT / 2 - GUTTER - FRAME;

/** The height of the shaded edge that makes a numbered tile look raised on the large screen. */
export const LIP = 3;
/** The least distance from one cell to the next that leaves room for two digits on a tile. */
export const NUMBERED_PITCH = 14;

/**
 * What the gap can show: an arrow for each direction, and at NO_ARROW a cross. The cross tells the gap from a
 * dark part of a picture.
 */
export const GAP_MARKS = ARROWS + "+";
export const NO_ARROW = 4;

export const FRAME_COLOUR = forScreen({ large: ACCENT, square: BLACK, mono: INK });
/** The colours of the frame during a celebration, from the last to the first. */
export const FLASHES = forScreen({
  large: [FRAME_COLOUR, rgb(96, 208, 96), rgb(255, 208, 64), rgb(255, 112, 96), rgb(96, 200, 255)],
  square: [FRAME_COLOUR, rgb(0, 255, 0), rgb(255, 255, 0), rgb(255, 0, 0), rgb(255, 0, 255)],
  mono: [FRAME_COLOUR, FACE, INK, FACE, INK],
});

/** The large screen shows the goal at half size, centred here. */
export const GOAL_X = 256;
export const GOAL_Y = 75;

const STATS = ["Moves", "Time", "Score"];
const forStats = (box: (index: number) => Box): Box[] => STATS.map((_, index) => box(index));
const statTop = (index: number): number => (TOUCH ? 124 + index * 19 : 132 + index * 27);
const squareStatLeft = (index: number): number => [0, 50, 114][index];
const squareStatWidth = (index: number): number => [50, 64, 62][index];

const { captionBoxes, valueBoxes } = forScreen({
  large: {
    captionBoxes: forStats((index) => [206, statTop(index), 36, 18, FACE, INK, 1]),
    valueBoxes: forStats((index) => [245, statTop(index), 56, 18, WHITE, ACCENT, 2]),
  },
  square: {
    captionBoxes: forStats((index) => [squareStatLeft(index), 0, squareStatWidth(index), 8, FACE, INK, 1]),
    valueBoxes: forStats((index) => [squareStatLeft(index), 8, squareStatWidth(index), 16, FACE, ACCENT, 2]),
  },
  mono: {
    captionBoxes: forStats((index) => [90, 1 + index * 21, 38, 9, INK, FACE, 1]),
    valueBoxes: forStats((index) => [90, 11 + index * 21, 38, 9, FACE, INK, 1]),
  },
});
export const [MOVES_BOX, TIME_BOX, SCORE_BOX] = valueBoxes;

/** Peek, Undo and Hint stand in a row on a touch screen. */
export const { KEYS_X, KEYS_Y, KEY_PITCH, KEY_HEIGHT } = forScreen({
  large: { KEYS_X: 197, KEYS_Y: 183, KEY_PITCH: 40, KEY_HEIGHT: 29 },
  square: { KEYS_X: 0, KEYS_Y: 156, KEY_PITCH: 59, KEY_HEIGHT: 20 },
  mono: { KEYS_X: 0, KEYS_Y: 0, KEY_PITCH: 0, KEY_HEIGHT: 0 },
});

function key(name: string, index: number): Part[] {
  const area: Area = [KEYS_X + index * KEY_PITCH, KEYS_Y, KEY_PITCH - 2, KEY_HEIGHT];
  return LARGE
    ? [...raised(area), caption([...area, FACE, INK, 1], name)]
    : [[...area, ACCENT, ACCENT_INK, 2, name]];
}

const ground: (Part | Area)[] = LARGE
  ? [
      [...BODY, FACE],
      [FRAME_X, FRAME_Y, FRAME_SIDE, FRAME_SIDE],
    ]
  : [[0, 0, WIDTH, HEIGHT, FACE]];

/** All that never changes round the board. */
export const PANEL_SCENE = packScene(
  ground.concat(
    STATS.map((name, index): Part =>
      LARGE ? caption(captionBoxes[index], name) : [...captionBoxes[index], name],
    ),
    ...(TOUCH ? ["Peek", "Undo", "Hint"].map(key) : []),
  ),
);

export const TASK_BAR_NOTE = TOUCH ? "Tap or drag a tile" : `Undo: ${KEY_NAMES.x}    Hint: ${KEY_NAMES.y}`;

/** The large screen shows this notice in its task bar. The others show it in place of captions. */
export const NO_PICTURE = MONO ? "No pic" : "No picture: flash with --picture";
export const NOTICE_BOX: Box = MONO ? captionBoxes[0] : [0, 0, WIDTH, 8, FACE, INK, 1];
