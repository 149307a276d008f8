import { BLACK, makeSprite, plotSprite, rgb } from "espruino-arcade/game";
const YELLOW = rgb(255, 208, 64);

// prettier-ignore
export const icon = makeSprite([
  "yyyyyyy.",
  "yyykyyy.",
  "yykkyyy.",
  "yyykyyy.",
  "yyykyyy.",
  "yykkkyy.",
  "yyyyyyy.",
  "........",
], { y: YELLOW, k: BLACK });

const DIGITS = [
  ".#. ### ### #.# ### ### ### ### ###",
  "##. ..# ..# #.# #.. #.. ..# #.# #.#",
  ".#. ### .## ### ### ### ..# ### ###",
  ".#. #.. ..# ..# ..# #.# .#. #.# ..#",
  "### ### ### ..# ### ### .#. ### ###",
];
/** The gap is a space. */
const TILES = ["413", "2 5", "786"];
const [LEFT_EDGE, PITCH] = [7, 14];

export const cover = plotSprite(56, 42, (x, y) => {
  const [across, down] = [(x - LEFT_EDGE + PITCH) % PITCH, y % PITCH];
  const tile = TILES[Math.floor(y / PITCH)][Math.floor((x - LEFT_EDGE) / PITCH)];
  if (!tile) return rgb(0, 0, 128);
  if (tile === " " || across === PITCH - 1 || down === PITCH - 1) return BLACK;
  const isInk =
    across >= 3 && across < 9 && DIGITS[(down - 1) >> 1]?.[4 * (+tile - 1) + ((across - 3) >> 1)] === "#";
  return isInk ? BLACK : down === PITCH - 2 ? rgb(160, 120, 24) : YELLOW;
});
