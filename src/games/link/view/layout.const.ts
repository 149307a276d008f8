import {
  BLACK,
  caption,
  EIGHT_COLOURS,
  forColours,
  HEIGHT,
  LARGE,
  makeScene,
  MONO,
  NARROW,
  rgb,
  THEME,
  TOUCH,
  WHITE,
  WIDTH,
  type Area,
  type Box,
  type Part,
} from "espruino-arcade/game";

const { face: FACE, accent: ACCENT, textScale: TEXT_SCALE, titleHeight: TITLE_HEIGHT } = THEME;
const YELLOW = rgb(255, 255, 0);
const BLUE = rgb(0, 0, 255);

/** The colours behind the board and behind a face, and those of the cursor and the path. */
export const { TABLE, TILE, SELECTED_TILE, CURSOR, PATH } = forColours({
  full: {
    TABLE: rgb(8, 64, 56),
    TILE: rgb(232, 224, 200),
    SELECTED_TILE: rgb(0, 240, 128),
    CURSOR: rgb(255, 0, 48),
    PATH: YELLOW,
  },
  eight: { TABLE: BLUE, TILE: WHITE, SELECTED_TILE: rgb(0, 255, 255), CURSOR: rgb(255, 0, 0), PATH: YELLOW },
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
export const FACE_SCALE = (TOUCH && LARGE) || EIGHT_COLOURS ? 2 : 1;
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

/** A wide screen has its figures in a panel on the right, unless it is a small colour one. */
function besideTable(): Layout {
  const width = MONO ? 24 : WIDTH - HEIGHT;
  const x = WIDTH - width;
  const TABLE_AREA: Area = [0, 0, x, HEIGHT];
  if (MONO) {
    const figure = (y: number): Box => [x, y, width, 9, BLACK, WHITE, 1];
    const TIME_BOX: Box = [x + 1, 2, width - 1, 11, WHITE, BLACK, 1];
    return {
      TABLE_AREA,
      TIME_BOX,
      SCORE_BOX: figure(20),
      NOTE_BOX: figure(36),
      HINT_BOX: NOWHERE,
      DECOR: [[x, 0, width, HEIGHT, BLACK]],
    };
  }
  const box = (y: number, height: number, paper: number, ink: number, scale: number): Box => [
    x + 8,
    y,
    width - 16,
    height,
    paper,
    ink,
    scale,
  ];
  return {
    TABLE_AREA,
    TIME_BOX: box(58, 20, BLACK, WHITE, 2),
    SCORE_BOX: box(108, 20, BLACK, YELLOW, 2),
    NOTE_BOX: box(140, 20, FACE, ACCENT, 2),
    HINT_BOX: NOWHERE,
    DECOR: [
      [x, TITLE_HEIGHT, width, HEIGHT - TITLE_HEIGHT, FACE],
      [x, 0, width, TITLE_HEIGHT, ACCENT, WHITE, 2, "Link"],
      caption(box(44, 12, FACE, BLACK, 1), "Time"),
      caption(box(94, 12, FACE, BLACK, 1), "Score"),
    ],
  };
}

/** Any other has them in a bar along the top. A touch screen has the key for a hint there too. */
function aboveTable(): Layout {
  const height = TOUCH ? (LARGE ? TITLE_HEIGHT : 28) : NARROW ? 22 : 8 * TEXT_SCALE + 4;
  const paper = forColours({ full: ACCENT, eight: BLACK, mono: BLACK });
  const hintWidth = WIDTH > 240 ? 64 : 50;
  const HINT_BOX: Box = !TOUCH
    ? NOWHERE
    : LARGE
      ? [WIDTH - THEME.pauseWidth - 8 - hintWidth, 2, hintWidth, height - 4, FACE, BLACK, 2]
      : [WIDTH - hintWidth, 0, hintWidth, height - 2, WHITE, BLACK, 2];
  const [hintX] = HINT_BOX;
  const room = TOUCH ? hintX : WIDTH;
  // Where the three figures cannot have equal shares, the note makes do with small text.
  const share = NARROW ? room / 2 : Math.max(Math.floor(room / 3), 25 * TEXT_SCALE);
  const figure = (place: number, ink: number): Box => [
    place * share,
    1,
    Math.min(share, room - place * share),
    NARROW ? 11 : height - 2,
    paper,
    ink,
    TEXT_SCALE,
  ];
  const DECOR: Part[] = [[0, 0, WIDTH, height, paper]];
  return {
    TABLE_AREA: [0, height, WIDTH, HEIGHT - height],
    TIME_BOX: NARROW ? [0, 1, share - 3, 11, WHITE, BLACK, 1] : figure(0, WHITE),
    SCORE_BOX: figure(1, MONO ? WHITE : YELLOW),
    NOTE_BOX: NARROW ? [share, 12, share, 9, BLACK, WHITE, 1] : figure(2, WHITE),
    HINT_BOX,
    DECOR: TOUCH ? DECOR.concat([[...HINT_BOX, "Hint"]]) : DECOR,
  };
}

const LAYOUT = !TOUCH && (LARGE || MONO) && WIDTH > 1.3 * HEIGHT ? besideTable() : aboveTable();

export const { TIME_BOX, SCORE_BOX, NOTE_BOX } = LAYOUT;
export const [TABLE_X, TABLE_Y, TABLE_WIDTH, TABLE_HEIGHT] = LAYOUT.TABLE_AREA;
/** The rules allow 14 tiles each way. */
const tilesAcross = (pixels: number): number =>
  Math.min(14, Math.floor((pixels - 2 * (RING + PATH_EDGE)) / CELL));
const [across, down] = [TABLE_WIDTH, TABLE_HEIGHT].map(tilesAcross);
/** Tiles come in pairs, so if both counts are odd the larger loses one. */
const odd = (across * down) % 2;
export const [MOST_COLUMNS, MOST_ROWS] = across < down ? [across, down - odd] : [across - odd, down];
export const MIDDLE_X = TABLE_X + (TABLE_WIDTH >> 1);
export const MIDDLE_Y = TABLE_Y + (TABLE_HEIGHT >> 1);
export const TABLE_SCENE = makeScene([[...LAYOUT.TABLE_AREA, TABLE]]);
export const DECOR_SCENE = makeScene(LAYOUT.DECOR);

/** Any touch that is above the board, and not left of the hint button, counts as a touch on that button. */
export const [HINT_LEFT] = LAYOUT.HINT_BOX;
/** Likewise for Undo, which takes the place of the time in a game without a timer. */
export const [, , UNDO_RIGHT] = LAYOUT.TIME_BOX;
export const HINT_BOTTOM = TABLE_Y;

const [wordWidth, wordHeight] = TEXT_SCALE > 1 ? [108, 28] : [56, 13];
/** For a word over the middle of the board. */
export const WORD_BOX: Box = [
  MIDDLE_X - wordWidth / 2,
  MIDDLE_Y - (wordHeight >> 1),
  wordWidth,
  wordHeight,
  MONO ? WHITE : YELLOW,
  BLACK,
  TEXT_SCALE,
];
