// The figures beside the board.
import { formatTime, label, playTime, quickLabel } from "espruino-arcade/game";
import { moves, score } from "../rules/round";
import {
  FIGURE_HEIGHT,
  FIGURE_INK,
  FIGURE_PAPER,
  FIGURE_SCALE,
  LONG_MOVES,
  LONG_SCORE,
  MOVES_WIDTH,
  MOVES_X,
  MOVES_Y,
  SCORE_WIDTH,
  SCORE_X,
  SCORE_Y,
  TIME_BOX,
} from "./layout.const";

/** @hot */
function drawScore(): void {
  const points = score(playTime());
  const scale = FIGURE_SCALE > 1 && points < LONG_SCORE ? FIGURE_SCALE : 1;
  quickLabel(SCORE_X, SCORE_Y, SCORE_WIDTH, FIGURE_HEIGHT, FIGURE_PAPER, FIGURE_INK, scale, points);
}

/** @hot */
export function drawMoves(): void {
  const scale = FIGURE_SCALE > 1 && moves < LONG_MOVES ? FIGURE_SCALE : 1;
  quickLabel(MOVES_X, MOVES_Y, MOVES_WIDTH, FIGURE_HEIGHT, FIGURE_PAPER, FIGURE_INK, scale, moves);
  drawScore();
}

export function drawTime(): void {
  label(TIME_BOX, formatTime(playTime()));
  drawScore();
}
