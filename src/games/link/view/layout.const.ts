import { BLACK, forScreen, LARGE, MONO, rgb, TOUCH, WHITE } from "../../../platform/device.const";
import { caption, packScene } from "../../../platform/scene.const";
import type { Area, Box, Part } from "../../../platform/screen";
import { ACCENT, FACE, PAUSE_WIDTH, TITLE_HEIGHT } from "../../../platform/theme.const";

const YELLOW = rgb(255, 255, 0);
const BLUE = rgb(0, 0, 255);

/** The colours behind the board and behind a face, and those of the cursor and the path. */
export const { TABLE, TILE, SELECTED_TILE, CURSOR, PATH } = forScreen({
  large: {
    TABLE: rgb(8, 64, 56),
    TILE: rgb(232, 224, 200),
    SELECTED_TILE: rgb(0, 240, 128),
    CURSOR: rgb(255, 0, 48),
    PATH: YELLOW,
  },
  square: { TABLE: BLUE, TILE: WHITE, SELECTED_TILE: rgb(0, 255, 255), CURSOR: rgb(255, 0, 0), PATH: YELLOW },
  mono: { TABLE: BLACK, TILE: BLACK, SELECTED_TILE: BLACK, CURSOR: WHITE, PATH: WHITE },
});

export const CURSOR_TILE = YELLOW;

/**
 * `CELL` is the side of a cell. `RING` is how far outside the tiles a path runs, and `PATH_EDGE` is how thick
 * a path is on each side of its middle pixel.
 */
export const { CELL, RING, PATH_EDGE } = MONO
  ? { CELL: 10, RING: 2, PATH_EDGE: 0 }
  : TOUCH
    ? { CELL: 28, RING: 3, PATH_EDGE: 1 }
    : { CELL: 16, RING: 4, PATH_EDGE: 1 };
export const FACE_SCALE = TOUCH && LARGE ? 2 : 1;
export const HOP_HEIGHT = TOUCH ? 2 : 1;
/** The last row and column of a cell's pixels are the gap between the tiles. */
export const GAP = MONO ? 0 : 1;
export const TILE_END = CELL - GAP - 1;
export const FACE_INSET = TOUCH ? 0 : 1;
/** How thick the cursor's frame is on a colour screen. */
export const FRAME = TOUCH ? 3 : 2;

interface Layout {
  TABLE_AREA: Area;
  TIME_BOX: Box;
  SCORE_BOX: Box;
  /** Shows the points of the last pair, or a word about a hint. */
  NOTE_BOX: Box;
  HINT_BOX: Box;
  DECOR: Part[];
}

const NOWHERE: Box = [0, 0, 0, 0, 0, 0, 1];
const LARGE_HINT_BOX: Box = [320 - PAUSE_WIDTH - 72, 2, 64, TITLE_HEIGHT - 4, FACE, BLACK, 2];
const SQUARE_HINT_BOX: Box = [126, 0, 50, 26, WHITE, BLACK, 2];

const LAYOUT = forScreen<Layout>({
  large: TOUCH
    ? {
        TABLE_AREA: [0, TITLE_HEIGHT, 320, 214],
        TIME_BOX: [4, 4, 56, 18, ACCENT, WHITE, 2],
        SCORE_BOX: [66, 4, 64, 18, ACCENT, YELLOW, 2],
        NOTE_BOX: [136, 4, 60, 18, ACCENT, WHITE, 2],
        HINT_BOX: LARGE_HINT_BOX,
        DECOR: [
          [0, 0, 320, TITLE_HEIGHT, ACCENT],
          [...LARGE_HINT_BOX, "Hint"],
        ],
      }
    : {
        TABLE_AREA: [0, 0, 240, 240],
        TIME_BOX: [248, 58, 64, 20, BLACK, WHITE, 2],
        SCORE_BOX: [248, 108, 64, 20, BLACK, YELLOW, 2],
        NOTE_BOX: [248, 140, 64, 20, FACE, ACCENT, 2],
        HINT_BOX: NOWHERE,
        DECOR: [
          [240, TITLE_HEIGHT, 80, 240 - TITLE_HEIGHT, FACE],
          [240, 0, 80, TITLE_HEIGHT, ACCENT, WHITE, 2, "Link"],
          caption([248, 44, 64, 12, FACE, BLACK, 1], "Time"),
          caption([248, 94, 64, 12, FACE, BLACK, 1], "Score"),
        ],
      },
  square: {
    TABLE_AREA: [0, 28, 176, 148],
    TIME_BOX: [1, 4, 44, 20, BLACK, WHITE, 2],
    SCORE_BOX: [46, 4, 52, 20, BLACK, YELLOW, 2],
    NOTE_BOX: [98, 4, 26, 20, BLACK, WHITE, 1],
    HINT_BOX: SQUARE_HINT_BOX,
    DECOR: [
      [0, 0, 176, 28, BLACK],
      [...SQUARE_HINT_BOX, "Hint"],
    ],
  },
  mono: {
    TABLE_AREA: [0, 0, 104, 64],
    TIME_BOX: [105, 2, 23, 11, WHITE, BLACK, 1],
    SCORE_BOX: [104, 20, 24, 9, BLACK, WHITE, 1],
    NOTE_BOX: [104, 36, 24, 9, BLACK, WHITE, 1],
    HINT_BOX: NOWHERE,
    DECOR: [[104, 0, 24, 64, BLACK]],
  },
});

export const { TIME_BOX, SCORE_BOX, NOTE_BOX } = LAYOUT;
export const [TABLE_X, TABLE_Y, TABLE_WIDTH, TABLE_HEIGHT] = LAYOUT.TABLE_AREA;
export const MIDDLE_X = TABLE_X + TABLE_WIDTH / 2;
export const MIDDLE_Y = TABLE_Y + TABLE_HEIGHT / 2;
export const TABLE_SCENE = packScene([[...LAYOUT.TABLE_AREA, TABLE]]);
export const DECOR_SCENE = packScene(LAYOUT.DECOR);

/** Any touch that is above the board, and not left of the hint button, counts as a touch on that button. */
export const [HINT_LEFT] = LAYOUT.HINT_BOX;
export const HINT_BOTTOM = TABLE_Y;

const [wordWidth, wordHeight] = MONO ? [56, 13] : [108, 28];
/** For a word over the middle of the board. */
export const WORD_BOX: Box = [
  MIDDLE_X - wordWidth / 2,
  MIDDLE_Y - (wordHeight >> 1),
  wordWidth,
  wordHeight,
  MONO ? WHITE : YELLOW,
  BLACK,
  MONO ? 1 : 2,
];
