import { TOUCH } from "../platform/device.const";
import type { Finish, Game, Saved, Settings } from "../platform/game";
import { draw, onFinish, run } from "./play/flow";
import { CONTROLS, LEVELS, OPTIONS } from "./play/levels.const";
import { press, touch } from "./play/moves";
import { FIRST_CELL, fillBoard, loadBoard, NO_CELL, pairs, saveBoard } from "./rules/board";
import { cursor, selected, setChoice } from "./rules/choice";
import { drawKinds, startDeal, undealt } from "./rules/deal";
import { loadScore, saveScore, score, type SavedScore } from "./rules/score";
import { restartSearch } from "./rules/search";
import { placeBoard } from "./view/board-view";
import { FACE_COUNT } from "./view/faces.const";

/** A deal that was under way is saved as its pairs, and starts again. */
type SavedGame = [board: string, pairsToDeal: string, cursor: number, selected: number, score: SavedScore];

function start(settings: Settings, saved?: Saved): void {
  const [columns, rows, kinds, seconds] = LEVELS[settings[0]];
  const game = saved as SavedGame | undefined;
  placeBoard(columns, rows);
  restartSearch();
  if (game) {
    loadBoard(game[0], game[1]);
    setChoice(game[2], game[3]);
  } else {
    fillBoard(columns, rows, drawKinds(kinds, FACE_COUNT));
    setChoice(TOUCH ? NO_CELL : FIRST_CELL, NO_CELL);
  }
  startDeal(game ? game[1] : pairs);
  loadScore(game ? game[4] : [seconds * 1000, 0, 0, 0]);
}

export default function openLink(_: number, finish: Finish): Game {
  const game: Game = {
    controls: CONTROLS,
    options: OPTIONS,
    category: (settings) => settings[0],
    isPuzzle: true,
    standing: () => ({ figure: "Score " + score, result: [score] }),
    start,
    save: (): SavedGame => [saveBoard(), undealt ? pairs : "", cursor, selected, saveScore()],
    draw,
    run,
    press: TOUCH ? () => 0 : press,
  };
  onFinish(finish);
  if (TOUCH) game.touch = touch;
  else game.actions = ["Next twin", "Hint"];
  return game;
}
