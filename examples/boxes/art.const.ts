// The pictures, and where things lie on this board's screen. On a mono screen, sheet.mono.png takes the place of sheet.png.
import {
  BLACK,
  caption,
  cutFrames,
  enlarge,
  flip,
  forColours,
  HEIGHT,
  LARGE,
  makeScene,
  makeScenery,
  NARROW,
  rgb,
  THEME,
  TOUCH,
  WHITE,
  WIDTH,
  type Box,
} from "espruino-arcade/game";
import { SIDE } from "./levels.const";
import sheet from "./sheet.png";

const LAWN = forColours({ full: rgb(36, 112, 88), eight: BLACK, mono: BLACK });
const PANEL = forColours({ full: rgb(40, 30, 50), eight: rgb(0, 0, 255), mono: BLACK });
const GOLD = rgb(244, 180, 76);

// The figures stand beside the map on a wide screen, and otherwise above it.
const isWide = WIDTH > HEIGHT;
const barHeight = isWide ? 0 : 22 + (LARGE ? 10 : 0);
const scale = Math.floor(Math.min(WIDTH, HEIGHT - barHeight) / (8 * SIDE));
export const CELL = 8 * scale;
const mapSide = SIDE * CELL;
const lawnWidth = isWide ? Math.max(mapSide, WIDTH - (LARGE ? 80 : 44)) : WIDTH;
export const MAP_X = (lawnWidth - mapSide) >> 1;
export const MAP_Y = (barHeight + HEIGHT - mapSide) >> 1;

const [wall, floor, goal, box, placedBox, down, up, right, striding, cheering] = cutFrames(sheet, 5, 2).map(
  (frame) => enlarge(frame, scale),
);
export const SCENERY = makeScenery({ "#": wall, " ": floor, ".": goal, "-": LAWN });
export const [BOX, PLACED_BOX, CHEERING] = [box, placedBox, cheering];
/** For each of Left, Right, Up and Down. */
export const STANDING = [flip(right), right, up, down];
export const STRIDING = [flip(striding), striding, up, down];

/** The box of a figure's caption, and that of its value. A touch screen keeps a corner for its pause button. */
function boxesOf(place: number): [Box, Box] {
  const corner = TOUCH && LARGE;
  const textScale = LARGE ? 2 : 1;
  const top = isWide && corner ? THEME.titleHeight : 0;
  const width = isWide ? WIDTH - lawnWidth : Math.floor((WIDTH - (corner ? THEME.pauseWidth : 0)) / 3);
  const pitch = Math.floor((HEIGHT - top) / 3);
  const [x, y] = isWide
    ? [lawnWidth, top + place * pitch + ((pitch - 10 - 8 * textScale) >> 1)]
    : [place * width, 2];
  return [
    [x, y, width, 8, PANEL, GOLD, 1],
    [x, y + 10, width, 8 * textScale, PANEL, WHITE, textScale],
  ];
}

export const [LEVEL_BOX, MOVES_BOX, PAR_BOX] = [0, 1, 2].map((place) => boxesOf(place)[1]);
export const SCENE = makeScene([
  [0, 0, WIDTH, HEIGHT, PANEL],
  [0, barHeight, lawnWidth, HEIGHT - barHeight, LAWN],
  [MAP_X, MAP_Y, mapSide, mapSide],
  ...(NARROW ? ["Lv", "Mv", "Par"] : ["Level", "Moves", "Par"]).map((name, place) =>
    caption(boxesOf(place)[0], name),
  ),
]);
