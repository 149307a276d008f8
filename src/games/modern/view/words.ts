// How a game of Modern stands, in words for the pause menu and the ending.
import { formatTime, playTime, type Standing } from "espruino-arcade/game";
import { lines, score } from "../../shared/tetris";
import { isRace, linesLeft, mode } from "../rules/mode";
import { level, startLevel } from "../rules/modern-score";
import { LONGEST_COMBO, PIECES, T_SPINS, tally, TETRISES } from "../rules/tally";

export const standing = (): Standing => ({
  mode: mode.name + (startLevel > 1 ? " L" + startLevel : ""),
  figure: isRace ? linesLeft() + " to go, " + formatTime(playTime()) : "Score " + score,
  score: isRace ? 0 : score,
});

export function figures(): string[] {
  // It is rounded here, because Espruino's toFixed would show 0.699 as 0.69.
  const perSecond = (((tally[PIECES] * 1e5) / Math.max(1000, playTime()) + 0.5) | 0) / 100;
  return [
    "Lines " + lines,
    "Level " + level(),
    "Time " + formatTime(playTime()),
    "Tetrises " + tally[TETRISES],
    "Pieces " + tally[PIECES],
    "T-spins " + tally[T_SPINS],
    perSecond.toFixed(2) + " a sec",
    "Combo " + tally[LONGEST_COMBO],
  ];
}
