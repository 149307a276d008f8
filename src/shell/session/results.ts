// Puts results into words.
import type { Result, Settings } from "../../platform/game";
import { formatTime } from "../../platform/screen";
import { fewest, game } from "../cartridges";
import { categoryOf } from "../saves/progress";
import { loadTable, markOf } from "../saves/tables";

/** A mark of which less is better: milliseconds, or what the game counts. */
export const describeLow = (mark: number, unit: string | undefined): string =>
  unit ? mark + " " + unit : formatTime(mark) + "." + (((mark / 100) | 0) % 10);

/** It is empty for a result that sets no record, and otherwise starts with a space. */
export function describeResult(result: Result): string {
  const mark = markOf(result);
  if (!mark) return "";
  if (result.timeMs || fewest) return " " + describeLow(mark, fewest);
  return " " + (game.describeScore ? game.describeScore(mark, result.details || []) : mark);
}

export function describeBest(chosen: Settings): string {
  const { scores, times, best } = loadTable(categoryOf(chosen));
  const words = describeResult(scores.length ? { score: scores[0], details: best } : { timeMs: times[0] });
  return words ? "Best" + words : "No best yet";
}
