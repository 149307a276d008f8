// Digits of three pixels by five, for tiles on a narrow screen.
import { cutStrip, makePixels, packTiles } from "espruino-arcade/game";

const DIGITS = cutStrip([
  "### .#. ### ### #.# ### ### ### ### ###",
  "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
  "#.# .#. ### .## ### ### ### ..# ### ###",
  "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..#",
  "### ### ### ### ..# ### ### .#. ### ###",
]);

/** Each includes the blank column that follows it. */
export const DIGIT_WIDTH = 4;
export const DIGIT_HEIGHT = 5;
export const SMALL_DIGITS = packTiles(
  "0123456789",
  DIGITS.map((rows) => makePixels(DIGIT_WIDTH, DIGIT_HEIGHT, (x, y) => (rows[y][x] === "#" ? 1 : 0))),
);
