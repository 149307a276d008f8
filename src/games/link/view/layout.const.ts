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
  textWidth,
  THEME,
  TOUCH,
  WHITE,
  WIDTH,
  type Area,
  type Box,
  type Part,
} from "espruino-arcade/game";

const { textScale: TEXT_SCALE, titleHeight: TITLE_HEIGHT } = THEME;
const YELLOW = rgb(255, 255, 0);
const RED = rgb(255, 0, 0);
const BLUE = rgb(0, 0, 255);

/** The colours of the table, of a tile and its shaded edge, and of the cursor's frame and the path. */
export const { TABLE, TILE, TILE_EDGE, CURSOR, PATH } = forColours({
  full: {
    TABLE: rgb(8, 72, 56),
    TILE: rgb(248, 240, 216),
    TILE_EDGE: rgb(192, 152, 96),
    CURSOR: rgb(255, 0, 48),
    PATH: YELLOW,
  },
  eight: { TABLE: BLUE, TILE: WHITE, TILE_EDGE: BLACK, CURSOR: RED, PATH: YELLOW },
  mono: { TABLE: BLACK, TILE: BLACK, TILE_EDGE: BLACK, CURSOR: WHITE, PATH: WHITE },
});

export const CURSOR_TILE = YELLOW;
/** The selected tile flashes: it and its frame swap these colours at each hop. */
export const [SELECTED_TILE, SELECTED_FRAME] = [rgb(0, 255, 255), EIGHT_COLOURS ? YELLOW : rgb(255, 0, 255)];

/** The colours of the panel, of the wells that its figures lie in, and of their texts. */
const { PANEL, RAIL, WELL, CAPTION, GOLD, DIM } = forColours({
  full: {
    PANEL: rgb(88, 48, 24),
    RAIL: rgb(176, 112, 56),
    WELL: rgb(32, 16, 8),
    CAPTION: rgb(240, 208, 152),
    GOLD: rgb(255, 208, 64),
    DIM: rgb(136, 96, 64),
  },
  eight: { PANEL: BLACK, RAIL: BLACK, WELL: BLACK, CAPTION: WHITE, GOLD: YELLOW, DIM: BLUE },
  mono: { PANEL: BLACK, RAIL: WHITE, WELL: BLACK, CAPTION: WHITE, GOLD: WHITE, DIM: WHITE },
});

/**
 * `CELL` is the side of a cell. `RING` is how far outside the tiles a path runs, and `PATH_EDGE` is how thick
 * a path is on each side of its middle pixel.
 */
export const { CELL, RING, PATH_EDGE } = MONO
  ? { CELL: 10, RING: 2, PATH_EDGE: 0 }
  : TOUCH
    ? { CELL: 28, RING: 3, PATH_EDGE: 1 }
    : { CELL: 16, RING: 4, PATH_EDGE: 1 };
export const HOP_HEIGHT = TOUCH ? 2 : 1;
/** The last row and column of a cell's pixels are the gap between the tiles. */
export const GAP = MONO ? 0 : 1;
export const FACE_INSET = 1;
/** How thick the cursor's frame is on a colour screen. */
export const FRAME = TOUCH ? 3 : 2;

interface Layout {
  TABLE_AREA: Area;
  TIME_BOX: Box;
  SCORE_BOX: Box;
  /** Shows the points of the last pair, or a word about a hint. */
  NOTE_BOX: Box;
  /** Counts the pairs that are left, where there is room. */
  PAIRS_BOX?: Box;
  HINT_AREA?: Area;
  /** Undo takes the place of the time in a game without a timer. */
  UNDO_AREA: Area;
  TIME_CAPTION: Part[];
  DECOR: Part[];
}

/** A key looks like a tile. One that can do nothing sinks into the panel. */
function key([x, y, width, height]: Area, name: string, isLive: boolean): Part[] {
  const scale = textWidth(name) * TEXT_SCALE <= width ? TEXT_SCALE : 1;
  if (MONO) return [[x, y, width, height, isLive ? WHITE : BLACK, isLive ? BLACK : WHITE, 1, name]];
  const lip = height > 8 * scale + 3 ? 2 : 1;
  return [
    [x, y + height - lip, width, lip, isLive && !EIGHT_COLOURS ? TILE_EDGE : DIM],
    [x, y, width, height - lip, isLive ? TILE : WELL, isLive ? WELL : DIM, scale, name],
  ];
}

function besideMonoTable(): Layout {
  const width = 24;
  const x = WIDTH - width;
  const figure = (y: number): Box => [x + 1, y, width - 1, 9, BLACK, WHITE, 1];
  const UNDO_AREA: Area = [x + 1, 0, width - 1, 11];
  return {
    TABLE_AREA: [0, 0, x, HEIGHT],
    TIME_BOX: [...UNDO_AREA, WHITE, BLACK, 1],
    SCORE_BOX: figure(23),
    NOTE_BOX: figure(32),
    PAIRS_BOX: figure(55),
    UNDO_AREA,
    TIME_CAPTION: [],
    DECOR: [
      [x, 0, width, HEIGHT, BLACK],
      [x, 0, 1, HEIGHT, WHITE],
      [x, 42, width, 1, WHITE],
      [...figure(13), "Pts"],
      [...figure(45), "Left"],
    ],
  };
}

/** The panel starts where the pause menu's window ends, so none of its texts is cut. */
function besideLargeTable(): Layout {
  const x = WIDTH - 68;
  const box = (y: number, paper: number, ink: number): Box => [x + 7, y, 58, 20, paper, ink, 2];
  const named = (y: number, name: string): Part => caption([x + 7, y - 12, 58, 10, PANEL, CAPTION, 1], name);
  const inks = [rgb(208, 32, 32), rgb(16, 128, 48), rgb(32, 80, 216), rgb(136, 48, 192)];
  const logo = [..."Link"].flatMap((letter, place): Part[] => {
    const [left, top] = [x + 6 + 15 * place, place % 2 ? 15 : 11];
    return [
      [left, top + 20, 14, 2, TILE_EDGE],
      [left, top, 14, 20, TILE, inks[place], 2, letter],
    ];
  });
  return {
    TABLE_AREA: [0, 0, x, HEIGHT],
    TIME_BOX: box(68, WELL, WHITE),
    PAIRS_BOX: box(118, WELL, WHITE),
    SCORE_BOX: box(168, WELL, GOLD),
    NOTE_BOX: box(198, PANEL, GOLD),
    UNDO_AREA: [x + 7, 64, 58, 24],
    TIME_CAPTION: [named(68, "Time")],
    DECOR: [
      [x, 0, 3, HEIGHT, RAIL],
      [x + 3, 0, 65, HEIGHT, PANEL],
      ...logo,
      named(118, "Pairs"),
      named(168, "Score"),
    ],
  };
}

/** Any other screen has its figures in a bar along the top. A touch screen has the key for a hint there too. */
function aboveTable(): Layout {
  const height = TOUCH ? (LARGE ? TITLE_HEIGHT : 28) : NARROW ? 22 : 8 * TEXT_SCALE + 4;
  const hintWidth = WIDTH > 240 ? 64 : 46;
  const hintX = WIDTH - hintWidth - (LARGE ? THEME.pauseWidth + 4 : 0);
  const [top, wellHeight] = TOUCH ? [2, height - 5] : [1, NARROW ? 11 : height - 3];
  const HINT_AREA: Area | undefined = TOUCH ? [hintX, top, hintWidth, wellHeight] : undefined;
  const room = TOUCH ? hintX : WIDTH;
  // Where the three figures cannot have equal shares, the note makes do with small text.
  const share = NARROW ? room / 2 : Math.max(Math.floor(room / 3), 26 * TEXT_SCALE);
  const area = (place: number): Area => [
    place * share + 2,
    top,
    Math.min(share, room - place * share) - (NARROW ? 3 : 2),
    wellHeight,
  ];
  return {
    TABLE_AREA: [0, height, WIDTH, HEIGHT - height],
    TIME_BOX: [...area(0), MONO ? WHITE : WELL, MONO ? BLACK : WHITE, TEXT_SCALE],
    SCORE_BOX: [...area(1), WELL, GOLD, TEXT_SCALE],
    NOTE_BOX: NARROW ? [share, 12, share, 9, BLACK, WHITE, 1] : [...area(2), PANEL, CAPTION, TEXT_SCALE],
    HINT_AREA,
    UNDO_AREA: area(0),
    TIME_CAPTION: [],
    DECOR: [
      [0, 0, WIDTH, height - 1, PANEL],
      [0, height - 1, WIDTH, 1, RAIL],
      ...(HINT_AREA ? key(HINT_AREA, "Hint", true) : []),
    ],
  };
}

const isWide = !TOUCH && WIDTH > 1.3 * HEIGHT;
const LAYOUT = isWide && LARGE ? besideLargeTable() : isWide && MONO ? besideMonoTable() : aboveTable();

export const { TIME_BOX, SCORE_BOX, NOTE_BOX } = LAYOUT;
export const COUNTS_PAIRS = !!LAYOUT.PAIRS_BOX;
export const PAIRS_BOX = LAYOUT.PAIRS_BOX as Box;
export const [TABLE_X, TABLE_Y, TABLE_WIDTH, TABLE_HEIGHT] = LAYOUT.TABLE_AREA;
/** The rules allow 14 tiles each way. */
const tilesAcross = (pixels: number): number =>
  Math.min(14, Math.floor((pixels - 2 * (RING + PATH_EDGE)) / CELL));
const [across, down] = [TABLE_WIDTH, TABLE_HEIGHT].map(tilesAcross);
/** Tiles come in pairs, so if both counts are odd the larger loses one. */
const odd = (across * down) % 2;
export const [MOST_COLUMNS, MOST_ROWS] = across < down ? [across, down - odd] : [across - odd, down];
/** The side of the largest cells with which a grid fits the table. */
export const cellFor = (columns: number, rows: number): number =>
  Math.floor(
    Math.min(
      (TABLE_WIDTH - 2 * (RING + PATH_EDGE)) / columns,
      (TABLE_HEIGHT - 2 * (RING + PATH_EDGE)) / rows,
    ),
  );
export const MIDDLE_X = TABLE_X + (TABLE_WIDTH >> 1);
export const MIDDLE_Y = TABLE_Y + (TABLE_HEIGHT >> 1);
export const PANEL_AREA: Area = TABLE_Y
  ? [0, 0, WIDTH, TABLE_Y]
  : [TABLE_WIDTH, 0, WIDTH - TABLE_WIDTH, HEIGHT];
export const DECOR_SCENE = makeScene(LAYOUT.DECOR);
export const TIME_CAPTION_SCENE = makeScene(LAYOUT.TIME_CAPTION);
export const [UNDO_SCENE, NO_UNDO_SCENE] = [true, false].map((isLive) =>
  makeScene(key(LAYOUT.UNDO_AREA, "Undo", isLive)),
);

/** Any touch that is above the board, and not left of the hint's key, counts as a touch on that key. */
export const [HINT_LEFT] = LAYOUT.HINT_AREA ?? [0];
/** Likewise for Undo. */
export const UNDO_RIGHT = LAYOUT.UNDO_AREA[0] + LAYOUT.UNDO_AREA[2];
export const HINT_BOTTOM = TABLE_Y;

const [wordWidth, wordHeight] = TEXT_SCALE > 1 ? [108, 28] : [56, 13];
/** For a word over the middle of the board. */
export const WORD_BOX: Box = [
  MIDDLE_X - wordWidth / 2,
  MIDDLE_Y - (wordHeight >> 1),
  wordWidth,
  wordHeight,
  MONO ? WHITE : GOLD,
  WELL,
  TEXT_SCALE,
];
