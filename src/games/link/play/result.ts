import { formatTime, playTime, type Result } from "espruino-arcade/game";
import { pairs } from "../rules/board";
import { bonus, score, secondsLeft } from "../rules/score";
import { isUntimed } from "../rules/variants";
import { levelSeconds } from "./setup";

export function resultOfRound(): Result {
  // Only hints bring the deadline forward.
  const hintSeconds = levelSeconds() - secondsLeft(0);
  const figures = ["Time " + formatTime(playTime())];
  if (pairs) figures.push("Pairs left " + pairs.length);
  else if (bonus) figures.push("Bonus " + bonus);
  if (isUntimed) figures.push("Untimed");
  else if (hintSeconds > 0) figures.push("Hints -" + hintSeconds + "s");
  return { score, figures };
}
