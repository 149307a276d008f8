// The fixed parts of the large screen's desktop, title bar and task bar.
import { rgb } from "../platform/colour";
import { BLACK, FULL_WIDTH, HEIGHT, WHITE, WIDTH } from "../platform/device.const";
import { COVER_HEIGHT, COVER_WIDTH } from "../platform/listing.const";
import { madeOnCall } from "../platform/pack.const";
import { caption, makeScene, raised } from "../platform/scene.const";
import type { Area, Box, Part } from "../platform/screen";
import { FACE, FOOT_HEIGHT, INK, PAUSE_WIDTH, TITLE_HEIGHT } from "../platform/theme.const";

export const TEAL = rgb(0, 128, 128);
const LOGO_COLOURS = [rgb(224, 48, 32), rgb(0, 160, 0), rgb(0, 64, 224), rgb(240, 176, 0)];

/** The logo is a T piece in four colours. */
const logo = (left: number, top: number, cell: number): Part[] =>
  LOGO_COLOURS.map((colour, index) => [
    left + (index < 3 ? index : 1) * cell,
    top + (index < 3 ? 0 : cell),
    cell - 1,
    cell - 1,
    colour,
  ]);

export const TASK_BAR_Y = HEIGHT - FOOT_HEIGHT;
export const START_BUTTON_RIGHT = 58;

export const DESKTOP: Area = [0, 0, WIDTH, TASK_BAR_Y];
export const DESKTOP_SCENE = makeScene([[...DESKTOP, TEAL]]);

export const START_MENU_WIDTH = 176;
export const START_STRIPE_WIDTH = 24;

// Beside the Start menu stand the name, and under it the chosen game's cover and some lines about it.
const freeWidth = WIDTH - START_MENU_WIDTH;
const middle = START_MENU_WIDTH + (freeWidth >> 1);
export const COVER_SCALE = freeWidth > 2 * COVER_WIDTH ? 2 : 1;
export const [COVER_X, COVER_Y] = [middle - (COVER_WIDTH * COVER_SCALE) / 2, 62];
const underCover = COVER_Y + COVER_HEIGHT * COVER_SCALE + 8;
const lineBox = (y: number, scale: number, ink: number): Box => [
  START_MENU_WIDTH,
  y,
  freeWidth,
  8 * scale,
  TEAL,
  ink,
  scale,
];
export const PREVIEW_BOXES = madeOnCall([
  lineBox(underCover, COVER_SCALE, WHITE),
  lineBox(underCover + 8 * COVER_SCALE + 6, 1, WHITE),
  lineBox(underCover + 8 * COVER_SCALE + 18, 1, rgb(255, 224, 96)),
]);
export const EMBLEM_SCENE = makeScene([
  ...logo(middle - 12, 8, 8),
  ...(COVER_SCALE > 1
    ? [caption(lineBox(32, 1, WHITE), "Espruino Arcade")]
    : ["Espruino", "Arcade"].map((word, line) => caption(lineBox(30 + 10 * line, 1, WHITE), word))),
  [COVER_X - 2, COVER_Y - 2, COVER_WIDTH * COVER_SCALE + 4, COVER_HEIGHT * COVER_SCALE + 4, BLACK],
]);
/** It stands in for a cover while the pointer is on no game. */
export const BLANK_COVER_SCENE = makeScene([
  [COVER_X, COVER_Y, COVER_WIDTH * COVER_SCALE, COVER_HEIGHT * COVER_SCALE, BLACK],
  ...logo(middle - 18 * COVER_SCALE, COVER_Y + 9 * COVER_SCALE, 12 * COVER_SCALE),
]);

/** It falls on both sides of a window, where the screen has room there. */
export const CONFETTI_SCENE = makeScene(
  Array.from({ length: FULL_WIDTH ? 24 : 0 }, (_, index): Part => {
    const [across, size] = [(index * 7) % 15, 4 + (index % 3)];
    const y = Math.floor(((index * 0.618) % 1) * (TASK_BAR_Y - 6));
    return [
      index & 1 ? 2 + across : WIDTH - 8 - across,
      y,
      size,
      9 - size,
      [WHITE, ...LOGO_COLOURS][index % 5],
    ];
  }),
);

export const TASK_BAR_SCENE = makeScene([
  [0, TASK_BAR_Y, WIDTH, FOOT_HEIGHT, FACE],
  [0, TASK_BAR_Y + 1, WIDTH, 1, WHITE],
  ...raised([2, TASK_BAR_Y + 4, START_BUTTON_RIGHT - 4, 20]),
  ...logo(7, TASK_BAR_Y + 10, 5),
  caption([26, TASK_BAR_Y + 10, 24, 8, FACE, BLACK, 1], "Start"),
]);

export const WHOLE_SCREEN: Area = [0, 0, WIDTH, HEIGHT];
export const TITLE_BAR: Area = [0, 0, WIDTH, TITLE_HEIGHT];
export const TITLE_LOGO_SCENE = makeScene(logo(6, 7, 7));

const pauseX = WIDTH - PAUSE_WIDTH + 2;
export const PAUSE_BUTTON_SCENE = makeScene([
  ...raised([pauseX, 2, PAUSE_WIDTH - 4, TITLE_HEIGHT - 4]),
  [pauseX + 14, 7, 4, 12, INK],
  [pauseX + 22, 7, 4, 12, INK],
]);
