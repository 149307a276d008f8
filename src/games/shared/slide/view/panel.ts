// The figures beside the board.
import { formatTime, quickLabel, playTime } from "espruino-arcade/game";
import { moves, score } from "../rules/round";
import { MOVES_BOX, SCORE_BOX, TIME_BOX } from "./layout.const";

/** @hot */
export function drawMoves(): void {
  quickLabel(MOVES_BOX, moves);
  quickLabel(SCORE_BOX, score(playTime()));
}

export function drawTime(): void {
  quickLabel(TIME_BOX, formatTime(playTime()));
  quickLabel(SCORE_BOX, score(playTime()));
}
