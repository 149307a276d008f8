// Sets up a new game, and saves and loads one that is under way.
import {
  demand,
  HAS_ARROWS,
  MOST,
  stopMusic,
  text,
  TOUCH,
  whole,
  wholes,
  type Saved,
  type Settings,
} from "espruino-arcade/game";
import {
  columns,
  FIRST_CELL,
  fillBoard,
  hasTile,
  loadBoard,
  loadedTiles,
  NO_CELL,
  pairs,
  rows,
  saveBoard,
  setSize,
} from "../rules/board";
import { cursor, selected, setChoice } from "../rules/choice";
import { tileNear } from "../rules/cursor";
import { dealSlice, drawKinds, startDeal, undealt } from "../rules/deal";
import { loadScore, PAIR_POINTS, saveScore, score, startScore, type SavedScore } from "../rules/score";
import { history, isUntimed, startVariants } from "../rules/variants";
import { placeBoard } from "../view/board-view";
import { KINDS, NOT_A_CELL, NOT_A_KIND } from "../view/faces.const";
import {
  DIFFICULTY,
  GRAVITY,
  TIMER_OFF,
  LEVEL_COLUMNS,
  LEVEL_KINDS,
  LEVEL_ROWS,
  LEVEL_SECONDS,
  LEVELS,
  type Level,
} from "./levels.const";

// Limits that no real save exceeds.
const LAST_CELL = 238;
const MOST_SCORE = 9999;
const SCORE_LENGTH: SavedScore["length"] = 4;

const EASY = 0;
const NORMAL = 1;
const HARD = 2;

/**
 * If the game is saved during a deal, `pairsToDeal` holds the deal's pairs, and the deal starts again on
 * loading.
 */
type SavedGame = [
  board: string,
  pairsToDeal: string,
  cursor: number,
  selected: number,
  score: SavedScore,
  history?: number[],
  kinds?: string,
];
const HISTORY = 5;
const ALL_KINDS = 6;

export let difficulty: number;
let level: Level;
/** The kinds whose tiles are ready to be drawn. */
export let kindsInPlay: string;

export function save(): Saved[] {
  const saved: SavedGame = [saveBoard(), undealt ? pairs : "", cursor, selected, saveScore()];
  // Undo can bring back a kind that has left the board.
  if (isUntimed) saved.push(history, kindsInPlay);
  return saved as Saved[];
}

function useLevel(index: number): void {
  level = LEVELS[(difficulty = index)];
  setSize(level[LEVEL_COLUMNS], level[LEVEL_ROWS]);
}

/** Checks a saved game and restores it. Returns the kinds that are left on the board. */
function load([board, pairsToDeal, savedCursor, savedSelected, savedScore]: SavedGame): string {
  const usedColumns = loadBoard(text(board, NOT_A_CELL), text(pairsToDeal, NOT_A_KIND));
  let kinds = "";
  let fits;
  loadScore(wholes(savedScore, 0, MOST) as SavedScore);
  for (const kind of KINDS) if (pairs.indexOf(kind) >= 0) kinds += kind;
  // The oldest saves do not name their level, so each level is tried, starting with the one in the settings.
  // The right one has room for these tiles and kinds, and the score covers the pairs that are gone from it.
  // If none is right, the loop ends on the level in the settings.
  for (const index of [difficulty, EASY, NORMAL, HARD, difficulty]) {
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
      loadedTiles === pairs.length * 2 &&
      savedScore.length === SCORE_LENGTH &&
      score <= MOST_SCORE &&
      (hasTile(whole(savedCursor, NO_CELL, LAST_CELL)) || (!savedCursor && (TOUCH || !pairs))),
  );
  setChoice(
    // A game that was saved by touch alone may have no cursor.
    TOUCH && HAS_ARROWS && pairs && !savedCursor ? tileNear(FIRST_CELL) : savedCursor,
    hasTile(whole(savedSelected, NO_CELL, LAST_CELL)) && !pairsToDeal ? savedSelected : NO_CELL,
  );
  startDeal(pairsToDeal);
  return kinds;
}

/** The seconds that the level allows, before any hint. */
export const levelSeconds = (): number => level[LEVEL_SECONDS];

export function start(settings: Settings, saved?: Saved[]): void {
  let kinds;
  stopMusic();
  useLevel(settings[DIFFICULTY]);
  if (saved) kinds = load(saved as SavedGame);
  else {
    fillBoard((kinds = drawKinds(level[LEVEL_KINDS], KINDS)));
    startScore(level[LEVEL_SECONDS]);
    setChoice(HAS_ARROWS ? FIRST_CELL : NO_CELL, NO_CELL);
    startDeal(pairs);
    // There is nothing to press or to see yet, so the first deal is not spread out. The board is then sent only once.
    while (undealt) dealSlice();
  }
  settings[DIFFICULTY] = difficulty;
  const own = saved || [];
  startVariants(!!settings[GRAVITY], !!settings[TIMER_OFF], own[HISTORY] || []);
  for (const kind of text(own[ALL_KINDS] || "", NOT_A_KIND)) if (kinds.indexOf(kind) < 0) kinds += kind;
  kindsInPlay = kinds;
  placeBoard(kinds, difficulty === EASY);
}
