// Digits of three pixels by five, for tiles on a narrow screen.
import { BLACK, cutFrames, makeSprite, makeTiles, WHITE, type Sprite } from "espruino-arcade/game";

const DIGITS = [
  "### .#. ### ### #.# ### ### ### ### ###",
  "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
  "#.# .#. ### .## ### ### ### ..# ### ###",
  "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..#",
  "### ### ### ### ..# ### ### .#. ### ###",
].map((row) => row + " ");

/** Each includes the blank column that follows it. */
export const DIGIT_WIDTH = 4;
export const DIGIT_HEIGHT = 5;
export const SMALL_DIGITS = makeTiles({
  ...cutFrames(makeSprite(DIGITS, { "#": WHITE, " ": BLACK }), 10),
} as Record<number, Sprite>);
