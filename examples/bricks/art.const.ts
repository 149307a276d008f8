// The pictures, and where things lie on this board's screen. All are worked out from its size when the game is built.
import {
  BLACK,
  EIGHT_COLOURS,
  forColours,
  HAS_FRAME,
  HEIGHT,
  LARGE,
  makeScene,
  makeScenery,
  makeTiles,
  MONO,
  NARROW,
  plotSprite,
  rgb,
  THEME,
  TOUCH,
  WHITE,
  WIDTH,
  type Box,
  type Sprite,
} from "espruino-arcade/game";
import { BAT_REACH, BAT_SPEED, BRICK_HEIGHT, BRICK_WIDTH, COLUMNS, ROWS } from "./levels.const";

type Levels = [red: number, green: number, blue: number];
const NIGHT = rgb(16, 16, 44);
const RAIL = forColours({ full: rgb(96, 108, 168), eight: rgb(0, 0, 255), mono: WHITE });
const GOLD = rgb(255, 208, 64);
const STEEL: Levels = [176, 184, 204];
const HUES: Levels[] = [
  [236, 64, 88],
  [248, 160, 48],
  [72, 208, 96],
  [56, 176, 240],
  [176, 96, 232],
];

// A mono screen on its side has the figures beside the field. Any other has them above it.
const isBeside = MONO && WIDTH > HEIGHT;
const barHeight = isBeside ? 0 : LARGE ? THEME.titleHeight : NARROW ? 22 : 8 * THEME.textScale + 4;
const rail = MONO ? 1 : 3;
const roomWidth = isBeside ? WIDTH - 26 : WIDTH;
/** With no frame in RAM, a tile must lie wholly on the screen, and the bat's reaches past the field. */
const tileWidth = Math.floor(HAS_FRAME ? (roomWidth - 2 * rail) / COLUMNS : roomWidth / (COLUMNS + 0.6));
const tileHeight = Math.floor((HEIGHT - barHeight - (isBeside ? 0 : rail)) / (ROWS + 1));
export const FIELD_X = (roomWidth - COLUMNS * tileWidth) >> 1;
export const LANE_Y = HEIGHT - tileHeight;
export const FIELD_Y = LANE_Y - ROWS * tileHeight;
/** Pixels for each unit of the rules. */
export const SCALE_X = tileWidth / BRICK_WIDTH;
export const SCALE_Y = tileHeight / BRICK_HEIGHT;

/** Towards white for an amount above 0, and towards black for one below. Only full colour has shades. */
function shade(levels: Levels, amount: number): number {
  const by = MONO || EIGHT_COLOURS ? 0 : amount;
  return rgb(...(levels.map((level) => Math.round(level + by * (by > 0 ? 255 - level : level))) as Levels));
}

/** Its last row and column are the gap to the next. */
function brick(levels: Levels, isHollow: (x: number, y: number) => boolean = () => false): Sprite {
  const [right, bottom] = [tileWidth - 2, tileHeight - 2];
  return plotSprite(tileWidth, tileHeight, (x, y) => {
    if (x > right || y > bottom || isHollow(x, y)) return undefined;
    if (x === right || y === bottom) return shade(levels, -0.45);
    return shade(levels, !x || !y ? 0.6 : y < bottom / 2 ? 0.15 : 0);
  });
}

const isRivet = (x: number, y: number): boolean =>
  y === (tileHeight >> 1) - 1 && (x === 1 + +LARGE || x === tileWidth - 3 - +LARGE);
const isCrack = (x: number, y: number): boolean =>
  x === (tileWidth >> 1) - 2 + Math.abs((y % 4) - 2) + (y >> 2);

export const SCENERY = makeScenery({
  " ": NIGHT,
  ...Object.fromEntries(HUES.map((hue, index) => [index + 1, brick(hue)])),
  S: brick(STEEL, isRivet),
  s: brick(STEEL, isCrack),
});

export const BALL_SIDE = Math.max(3, Math.round(0.65 * tileHeight));
export const BALL = plotSprite(BALL_SIDE, BALL_SIDE, (x, y) => {
  const middle = (BALL_SIDE - 1) / 2;
  if (Math.hypot(x - middle, y - middle) > middle + 0.42) return undefined;
  return shade([255, 255, 255], x + y > BALL_SIDE ? -0.25 : 0);
});

// The bat is a tile with a blank margin on each side, so drawing it also wipes out where it was. On a plain
// background that takes a quarter of the time that an actor does.
const batWidth = Math.round(2 * BAT_REACH * SCALE_X);
export const BAT_HEIGHT = Math.max(2, tileHeight >> 1);
export const BAT_MARGIN = Math.ceil(BAT_SPEED * SCALE_X);
/** The tile's left edge, if the bat's middle were at 0. */
export const BAT_X = FIELD_X - BAT_MARGIN - (batWidth >> 1);
export const BAT = makeTiles({
  b: plotSprite(batWidth + 2 * BAT_MARGIN, BAT_HEIGHT, (x, y) => {
    const fromEnd = Math.min(x - BAT_MARGIN, batWidth + BAT_MARGIN - 1 - x);
    if (fromEnd < 0 || (!MONO && !fromEnd && (!y || y === BAT_HEIGHT - 1))) return BLACK;
    return shade(fromEnd < batWidth / 7 ? HUES[0] : STEEL, 0.6 - y / BAT_HEIGHT);
  }),
});

function figureBox(place: number, ink: number): Box {
  if (isBeside) return [roomWidth + 1, 6 + place * 22, WIDTH - roomWidth - 1, 8, BLACK, ink, 1];
  if (NARROW)
    return place
      ? [(place - 1) * (WIDTH >> 1), 11, WIDTH >> 1, 9, BLACK, ink, 1]
      : [0, 1, WIDTH, 9, BLACK, ink, 1];
  // A large touch screen keeps a corner for its pause button.
  const width = Math.floor((WIDTH - (TOUCH && LARGE ? THEME.pauseWidth : 0)) / 3);
  return [place * width, 0, width, barHeight, BLACK, ink, THEME.textScale];
}

export const [SCORE_BOX, LEVEL_BOX, LIVES_BOX] = [GOLD, WHITE, WHITE].map((ink, place) =>
  figureBox(place, ink),
);
export const LEVEL_WORD = WIDTH < 240 ? "L " : "Level ";
export const SCENE = makeScene([
  [0, 0, WIDTH, HEIGHT, BLACK],
  [
    FIELD_X - rail,
    Math.max(0, FIELD_Y - rail),
    COLUMNS * tileWidth + 2 * rail,
    LANE_Y - Math.max(0, FIELD_Y - rail),
    RAIL,
  ],
  [FIELD_X, FIELD_Y, COLUMNS * tileWidth, ROWS * tileHeight],
]);
