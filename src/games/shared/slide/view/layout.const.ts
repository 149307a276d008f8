// Where the board and its figures lie. The figures stand beside the board if there is room, and otherwise above it.
import {
  ARROWS,
  BLACK,
  BODY,
  caption,
  EIGHT_COLOURS,
  forColours,
  HAS_ARROWS,
  HAS_FRAME,
  HEIGHT,
  KEY_NAMES,
  LARGE,
  makeScene,
  MONO,
  NARROW,
  PICTURE_SIDE,
  rgb,
  textWidth,
  THEME,
  TOUCH,
  WHITE,
  WIDTH,
  type Area,
  type Box,
  type Part,
} from "espruino-arcade/game";

const TEXT_SCALE = THEME.textScale;
/** The colours of the ground and its captions, of the wells and the figures in them, and of the keys. */
const { GROUND, CAPTION, WELL, FIGURE, KEY, KEY_EDGE } = forColours({
  full: {
    GROUND: rgb(40, 56, 96),
    CAPTION: rgb(184, 200, 232),
    WELL: rgb(16, 20, 32),
    FIGURE: rgb(255, 208, 72),
    KEY: rgb(88, 120, 200),
    KEY_EDGE: rgb(24, 32, 64),
  },
  eight: {
    GROUND: BLACK,
    CAPTION: WHITE,
    WELL: BLACK,
    FIGURE: rgb(255, 255, 0),
    KEY: rgb(0, 0, 255),
    KEY_EDGE: BLACK,
  },
  mono: { GROUND: BLACK, CAPTION: WHITE, WELL: BLACK, FIGURE: WHITE, KEY: WHITE, KEY_EDGE: BLACK },
});
const FULL_WIDTH = WIDTH >= 320;

/** The size of the board in Numbers. In Picture, the board is as large as the picture. */
export const [BOARD_WIDTH, BOARD_HEIGHT] = forColours({
  full: [PICTURE_SIDE, PICTURE_SIDE],
  eight: [WIDTH - 8, HEIGHT - 50],
  mono: NARROW ? [WIDTH - 4, 72] : [84, HEIGHT - 4],
});
export const GUTTER = MONO ? 1 : 2;
export const FRAME = LARGE ? 2 : 1;
/** Where the screen has no frame in memory, the board's frame reaches out to this square, whatever the size of the picture. */
export const FRAME_SIDE = BOARD_WIDTH + GUTTER + 2 * FRAME;

const [, bodyTop, , bodyHeight] = BODY;
const bodyBottom = bodyTop + bodyHeight;
const isBeside = WIDTH > bodyHeight && WIDTH - FRAME_SIDE > 30;
/** Whether the panel beside a small board has width to spare. */
const isLong = !LARGE && WIDTH - FRAME_SIDE > 100;
const margin = FULL_WIDTH ? 4 : MONO ? 0 : isLong ? 6 : 1;
export const KEY_HEIGHT = LARGE ? 29 : 20;
// What the figures take above the board, and the keys below it.
const above = NARROW ? 46 : EIGHT_COLOURS ? 24 : Math.min(8 * TEXT_SCALE + 20, bodyHeight - FRAME_SIDE);
const below = TOUCH ? KEY_HEIGHT + (LARGE ? 4 : 0) : 0;

/** The board is centred on this point. */
export const [CENTRE_X, CENTRE_Y] = isBeside
  ? [margin + FRAME + GUTTER + BOARD_WIDTH / 2, bodyTop + ((bodyHeight + GUTTER) >> 1)]
  : [(WIDTH + GUTTER) >> 1, (bodyTop + above + bodyBottom - below) >> 1];
export const FRAME_X = CENTRE_X - BOARD_WIDTH / 2 - GUTTER - FRAME;
export const FRAME_Y = CENTRE_Y - BOARD_HEIGHT / 2 - GUTTER - FRAME;

/** The height of the shaded edge that makes a numbered tile look raised in full colour. */
export const LIP = LARGE ? 3 : 2;
/** The least distance from one cell to the next that leaves room for two digits on a tile. */
export const NUMBERED_PITCH = 14;

/**
 * What the gap can show: an arrow for each direction, and at NO_ARROW a cross. The cross tells the gap from a
 * dark part of a picture.
 */
export const GAP_MARKS = ARROWS + "+";
export const NO_ARROW = 4;

export const FRAME_COLOUR = forColours({ full: rgb(192, 136, 72), eight: WHITE, mono: WHITE });
/** The colours of the frame during a celebration, from the last to the first. */
export const FLASHES = forColours({
  full: [FRAME_COLOUR, rgb(96, 208, 96), rgb(255, 208, 64), rgb(255, 112, 96), rgb(96, 200, 255)],
  eight: [FRAME_COLOUR, rgb(0, 255, 0), rgb(255, 255, 0), rgb(255, 0, 0), rgb(255, 0, 255)],
  mono: [FRAME_COLOUR, BLACK, WHITE, BLACK, WHITE],
});

const sideX = FRAME_X + FRAME_SIDE + (MONO ? 3 : isLong ? 20 : 1);
const sideWidth = WIDTH - sideX - (MONO ? 0 : isLong ? 20 : 1);
/** A panel with room for it shows the goal at half size, centred on GOAL_X and GOAL_Y. */
export const SHOWS_GOAL = FULL_WIDTH;
export const GOAL_X = 256;
export const GOAL_Y = 76;
export const GOAL_SIDE = PICTURE_SIDE / 2;

/** The boxes of a figure's caption and of its value. */
function statBoxes(index: number): [Box, Box] {
  const [captionPaper, captionInk] = MONO ? [WHITE, BLACK] : [GROUND, CAPTION];
  const [paper, ink] = [WELL, FIGURE];
  const height = 8 * TEXT_SCALE + forColours({ full: 2, eight: 0, mono: 1 });
  const stacked = (x: number, y: number, width: number): [Box, Box] => [
    [x, y, width, MONO ? 9 : 8, captionPaper, captionInk, 1],
    [x, y + (EIGHT_COLOURS ? 8 : 10), width, height, paper, ink, TEXT_SCALE],
  ];
  const inLine = (x: number, y: number, captionWidth: number, width: number): [Box, Box] => [
    [x, y, captionWidth, height, captionPaper, captionInk, 1],
    [x + captionWidth + (MONO ? 0 : 3), y, width, height, paper, ink, TEXT_SCALE],
  ];
  if (SHOWS_GOAL) return inLine(209, TOUCH ? 126 + index * 19 : 134 + index * 25, 35, 56);
  if (NARROW) return inLine(0, 4 + index * 14, 31, WIDTH - 31);
  if (isBeside) {
    const pitch = Math.floor((TOUCH ? bodyHeight / 2 : bodyHeight) / 3);
    return stacked(sideX, bodyTop + index * pitch + ((pitch - height - 9) >> 1), sideWidth);
  }
  // The moves need less room than the time and the score.
  if (EIGHT_COLOURS) return stacked([0, 50, 114][index], 0, [50, 64, 62][index]);
  // Over a board that is narrower than this, the figures stand out on both sides.
  const span = Math.max(FRAME_SIDE, 124);
  const pitch = Math.floor(span / 3);
  const left = FRAME_X - (span - FRAME_SIDE) / 2;
  return stacked(left + index * pitch + 2, Math.max(1, FRAME_Y - height - 16), pitch - 4);
}

const STATS = ["Moves", "Time", "Score"];
const captionBoxes = STATS.map((_, index) => statBoxes(index)[0]);
const [MOVES_BOX, TIME_BOX, SCORE_BOX] = STATS.map((_, index) => statBoxes(index)[1]);
export const [MOVES_X, MOVES_Y, MOVES_WIDTH, FIGURE_HEIGHT, FIGURE_PAPER, FIGURE_INK, FIGURE_SCALE] =
  MOVES_BOX;
export const [SCORE_X, SCORE_Y, SCORE_WIDTH] = SCORE_BOX;
export { TIME_BOX };
/** The least number that has too many digits for a box, and so is written small. */
const tooLongFor = (width: number): number => 10 ** Math.floor(width / (textWidth("0") * FIGURE_SCALE));
export const [LONG_MOVES, LONG_SCORE] = [MOVES_WIDTH, SCORE_WIDTH].map(tooLongFor);

/** Peek, Undo and Hint are keys on a touch screen. They stand in a row, or in a narrow panel one under the other. */
export const KEYS_ARE_STACKED = isBeside && !SHOWS_GOAL;
export const [KEYS_X, KEYS_Y, KEY_WIDTH] = SHOWS_GOAL
  ? [197, 184, 40]
  : KEYS_ARE_STACKED
    ? [sideX, bodyBottom - 3 * KEY_HEIGHT - 2, sideWidth + 2]
    : [LARGE ? FRAME_X : 0, bodyBottom - below, Math.ceil((LARGE ? FRAME_SIDE + 2 : WIDTH) / 3)];

function key(name: string, index: number): Part[] {
  const area: Area = KEYS_ARE_STACKED
    ? [KEYS_X, KEYS_Y + index * KEY_HEIGHT, KEY_WIDTH - 2, KEY_HEIGHT - 2]
    : [KEYS_X + index * KEY_WIDTH, KEYS_Y, KEY_WIDTH - 2, KEY_HEIGHT];
  const [x, y, width, height] = area;
  return LARGE
    ? [
        [x, y + height - LIP, width, LIP, KEY_EDGE],
        [x, y, width, height - LIP, KEY, WHITE, 1, name],
      ]
    : [[...area, KEY, WHITE, 2, name]];
}

/** The word covers the keys, which have no more use, or else the score, which the ending gives. */
function solvedArea(): Area {
  if (TOUCH)
    return KEYS_ARE_STACKED
      ? [KEYS_X, KEYS_Y, KEY_WIDTH - 2, 3 * KEY_HEIGHT - 2]
      : [KEYS_X, KEYS_Y, 3 * KEY_WIDTH - 2, KEY_HEIGHT];
  const [left, top] = captionBoxes[STATS.length - 1];
  const [x, y, width, height] = SCORE_BOX;
  return [left, top, x + width - left, y + height - top];
}

const SOLVED = "Solved!";
const [, , solvedWidth] = solvedArea();
export const SOLVED_SCENE = makeScene([
  [...solvedArea(), FIGURE, WELL, textWidth(SOLVED) * TEXT_SCALE > solvedWidth ? 1 : TEXT_SCALE, SOLVED],
]);

export const BARE_SCENE = makeScene([[...BODY, GROUND]]);

const ground: (Part | Area)[] = [[...BODY, GROUND]];
if (SHOWS_GOAL) {
  const side = GOAL_SIDE + 2 * FRAME;
  ground.push([GOAL_X - side / 2, GOAL_Y - side / 2, side, side, FRAME_COLOUR]);
}
if (!HAS_FRAME) ground.push([FRAME_X, FRAME_Y, FRAME_SIDE, FRAME_SIDE]);

/** All that never changes round the board. */
export const PANEL_SCENE = makeScene(
  ground.concat(
    STATS.map((name, index): Part =>
      HAS_FRAME ? [...captionBoxes[index], name] : caption(captionBoxes[index], name),
    ),
    ...(TOUCH ? ["Peek", "Undo", "Hint"].map(key) : []),
  ),
);

export const TASK_BAR_NOTE = HAS_ARROWS
  ? `Undo: ${KEY_NAMES.x}    Hint: ${KEY_NAMES.y}`
  : "Tap or drag a tile";

/** A large screen shows this notice in its task bar. The others show it in place of captions. */
export const NO_PICTURE = TEXT_SCALE > 1 ? "No picture: flash with --picture" : "No pic";
const NOTICE_BOX: Box = TEXT_SCALE > 1 ? [0, 0, WIDTH, 8, GROUND, CAPTION, 1] : captionBoxes[0];
export const NOTICE_SCENE = makeScene([[...NOTICE_BOX, NO_PICTURE]]);
