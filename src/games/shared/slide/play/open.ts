import {
  formatTime,
  LARGE,
  stopMusic,
  TOUCH,
  WIDTH,
  type Finish,
  type Game,
  type Settings,
} from "espruino-arcade/game";
import { columns, rows, shuffle, SMALLEST_SIDE } from "../rules/board";
import { future, moves, restoreRound, saveRound, startRound } from "../rules/round";
import { clearMarks } from "../view/board-view";
import { TASK_BAR_NOTE } from "../view/layout.const";
import { draw, hideAll } from "../view/screen";
import { touch } from "./gestures";
import { COLUMNS, CONTROLS, ROWS, SIDE_CHOICES } from "./options.const";
import { canAct, onSolved, press, redoMove, release, run } from "./puzzle";
import { forgetSlide } from "./slides";

/** `dress` is called as each round starts. It chooses the colours, and lays out the board. */
export function openPuzzle(finish: Finish, title: string, dress: (settings: Settings) => void): Game {
  const game: Game = {
    start(settings, saved) {
      if (saved) restoreRound(saved);
      else {
        shuffle(settings[ROWS] + SMALLEST_SIDE, settings[COLUMNS] + SMALLEST_SIDE);
        startRound();
      }
      // A saved game's own size decides which best result it competes for, whatever the settings say.
      settings[ROWS] = rows - SMALLEST_SIDE;
      settings[COLUMNS] = columns - SMALLEST_SIDE;
      dress(settings);
      clearMarks();
      forgetSlide();
      stopMusic();
    },
    save: saveRound,
    draw,
    run,
    press,
    release,
    canAct,
    controls: CONTROLS,
    actions: ["Undo", "Hint"],
    moreActions: [{ label: "Redo", canRun: () => !!future, run: redoMove }],
    category: (settings) => settings[ROWS] * SIDE_CHOICES + settings[COLUMNS],
    describeCategory: (category) =>
      ((category / SIDE_CHOICES) | 0) + SMALLEST_SIDE + "x" + ((category % SIDE_CHOICES) + SMALLEST_SIDE),
    describeScore: (score, [movesMade, seconds]) =>
      score + (WIDTH < 176 ? " in " : ": " + movesMade + " moves, ") + formatTime(seconds * 1000),
    describeLeast: ([fewest, seconds]) => "Fewest " + fewest + ", fastest " + formatTime(seconds * 1000),
    isPuzzle: true,
    standing: () => ({ mode: rows + "x" + columns, figure: "Moves " + moves }),
  };
  if (LARGE) {
    game.title = title;
    game.note = TASK_BAR_NOTE;
    game.stop = hideAll;
  }
  if (TOUCH) game.touch = touch;
  onSolved(finish);
  return game;
}
