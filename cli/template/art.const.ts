// The pictures are made when the game is built, so they cost the board no time and almost no RAM.
import { BLACK, enlarge, LARGE, makeSprite, MONO, rgb, type Sprite } from "espruino-arcade/game";

// On a screen with only eight or two colours, `rgb` gives the nearest of those.
export const GRASS = rgb(16, 40, 28);
export const HEDGE = rgb(56, 136, 72);
const COLOURS = { g: rgb(112, 224, 80), y: rgb(240, 224, 96), r: rgb(240, 56, 48), k: BLACK };

const SCALE = LARGE ? 3 : MONO ? 1 : 2;
export const CELL = 6 * SCALE;

const sprite = (rows: string[]): Sprite => enlarge(makeSprite(rows, COLOURS), SCALE);

// prettier-ignore
export const HEAD = sprite([
  ".yyyy.",
  "ykyyky",
  "yyyyyy",
  "yyyyyy",
  "yyrryy",
  ".yyyy.",
]);

// prettier-ignore
export const TAIL = sprite([
  "......",
  ".gggg.",
  ".gggg.",
  ".gggg.",
  ".gggg.",
  "......",
]);

// prettier-ignore
export const APPLE = sprite([
  "...g..",
  ".rrrr.",
  "rr.rrr",
  "r.rrrr",
  "rrrrrr",
  ".rrrr.",
]);
