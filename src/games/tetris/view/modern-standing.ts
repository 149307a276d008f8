// How a game of Modern stands, in words for the pause menu.
import { EXTRAS, formatTime, NARROW, playTime, type Standing } from "espruino-arcade/game";
import { isRace, linesLeft, mode } from "../rules/mode";
import { lines, score } from "../rules/round";
import { timeLeft } from "./modern-status";

function describeScore(): string {
  if (!NARROW) return "Score " + score;
  return "Score " + score + "  " + (EXTRAS && mode.limitMs ? timeLeft() : lines + " lines");
}

export const standing = (): Standing =>
  isRace
    ? {
        mode: EXTRAS ? mode.name : "Sprint",
        figure: (EXTRAS ? linesLeft() + " to go, " : lines + " lines, ") + formatTime(playTime()),
      }
    : { mode: EXTRAS ? mode.name : "Marathon", figure: describeScore(), score };
