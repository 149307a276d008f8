// The figures beside the board.
import { formatTime, label, playTime } from "espruino-arcade/game";
import { moves, score } from "../rules/round";
import { MOVES_BOX, SCORE_BOX, TIME_BOX } from "./layout.const";

/** @hot */
export function drawMoves(): void {
  label(MOVES_BOX, moves);
  label(SCORE_BOX, score(playTime()));
}

export function drawTime(): void {
  label(TIME_BOX, formatTime(playTime()));
  label(SCORE_BOX, score(playTime()));
}
