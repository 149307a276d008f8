// How a game of Modern stands, in words for the pause menu.
import { formatTime, NARROW, playTime, type Standing } from "espruino-arcade/game";
import { lines, score } from "../../shared/tetris";
import { isRace, linesLeft, mode } from "../rules/mode";
import { timeLeft } from "./status";

function describeScore(): string {
  if (!NARROW) return "Score " + score;
  return "Score " + score + "  " + (mode.limitMs ? timeLeft() : lines + " lines");
}

export const standing = (): Standing =>
  isRace
    ? { mode: mode.name, figure: linesLeft() + " to go, " + formatTime(playTime()) }
    : { mode: mode.name, figure: describeScore(), score };
