// Sets up a new game, and saves and loads one that is under way.
import { demand, text, whole, wholes } from "../../../platform/checks";
import { MONO, TOUCH } from "../../../platform/device.const";
import type { Saved, Settings } from "../../../platform/game";
import {
  columns,
  FIRST_CELL,
  fillBoard,
  hasTile,
  loadBoard,
  NO_CELL,
  pairs,
  rows,
  saveBoard,
  setSize,
} from "../rules/board";
import { cursor, selected, setChoice } from "../rules/choice";
import { drawKinds, startDeal, undealt } from "../rules/deal";
import { loadScore, PAIR_POINTS, saveScore, score, type SavedScore } from "../rules/score";
import { placeBoard } from "../view/board-view";
import { KINDS } from "../view/faces.const";
import { LEVEL_COLUMNS, LEVEL_KINDS, LEVEL_ROWS, LEVEL_SECONDS, LEVELS, type Level } from "./levels.const";

/** The one option. */
export const DIFFICULTY = 0;
const LAST_CELL = 238;
const MOST_SCORE = 9999;
const MOST_MS = 1e6;
const SCORE_LENGTH = 4;

/** A deal that was under way is saved as its pairs, and starts again. */
type SavedGame = [board: string, pairsToDeal: string, cursor: number, selected: number, score: SavedScore];

export let difficulty: number;
let level: Level;

export function save(): SavedGame {
  return [saveBoard(), undealt ? pairs : "", cursor, selected, saveScore()];
}

function useLevel(index: number): void {
  level = LEVELS[(difficulty = index)];
  setSize(level[LEVEL_COLUMNS], level[LEVEL_ROWS]);
}

/** Returns the kinds that are left. */
function load([board, pairsToDeal, savedCursor, savedSelected, savedScore]: SavedGame): string {
  const usedColumns = loadBoard(
    text(board, MONO ? /[^ A-N]/ : /[^ A-X]/),
    text(pairsToDeal, MONO ? /[^A-N]/ : /[^A-X]/),
  );
  let kinds = "";
  let fits;
  loadScore(wholes(savedScore, 0, MOST_MS) as SavedScore);
  for (const kind of KINDS) if (pairs.indexOf(kind) >= 0) kinds += kind;
  // The oldest saves do not name their level. It has room for these tiles, and the score pays for those that are gone.
  for (const index of [difficulty, 0, 1, 2, difficulty]) {
    useLevel(index);
    fits = board.length < rows * 16 && !(usedColumns & ~((2 << columns) - 2));
    if (
      fits &&
      kinds.length <= level[LEVEL_KINDS] &&
      (columns * rows) / 2 - pairs.length <= score / PAIR_POINTS
    )
      break;
  }
  demand(
    fits &&
      savedScore.length === SCORE_LENGTH &&
      score <= MOST_SCORE &&
      (hasTile(whole(savedCursor, NO_CELL, LAST_CELL)) || (!savedCursor && (TOUCH || !pairs))),
  );
  setChoice(
    savedCursor,
    hasTile(whole(savedSelected, NO_CELL, LAST_CELL)) && !pairsToDeal ? savedSelected : NO_CELL,
  );
  startDeal(pairsToDeal);
  return kinds;
}

export function start(settings: Settings, saved?: Saved): void {
  let kinds;
  useLevel(settings[DIFFICULTY]);
  if (saved) kinds = load(saved as SavedGame);
  else {
    fillBoard((kinds = drawKinds(level[LEVEL_KINDS], KINDS)));
    loadScore([level[LEVEL_SECONDS] * 1000, 0, 0, 0]);
    setChoice(TOUCH ? NO_CELL : FIRST_CELL, NO_CELL);
    startDeal(pairs);
  }
  settings[DIFFICULTY] = difficulty;
  placeBoard(kinds);
}
