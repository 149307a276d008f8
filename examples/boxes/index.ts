// Boxes: push every box onto a goal. A level that is solved unlocks the next.
import {
  CLICK_TUNE,
  demand,
  DOWN,
  KEY_NAMES,
  list,
  listControls,
  loadProgress,
  MOST,
  NO_REPEAT,
  playTune,
  REPEAT_DELAY,
  saveProgress,
  SCORE_TUNE,
  text,
  whole,
  type Finish,
  type Game,
  type Saved,
} from "espruino-arcade/game";
import { LEVEL_COUNT, PARS, SIDE } from "./levels.const";
import { boxes, history, isGoal, isSolved, keeper, move, moves, plan, restore, setUp, undo } from "./rules";
import { drawLevel, openLevel, showState, showStep } from "./view";

/** Its place among the settings. */
const LEVEL = 0;
const WALK_MS = 160;

function readCell(saved: Saved): number {
  const cell = whole(saved, 0, SIDE * SIDE - 1);
  demand(plan[cell] !== "#" && plan[cell] !== "-");
  return cell;
}

export default function open(finish: Finish): Game {
  let solvedLevels = loadProgress((saved) => whole(saved, 0, MOST)) || 0;
  let level: number;

  function win(): void {
    const isLast = level === LEVEL_COUNT - 1;
    showState();
    saveProgress((solvedLevels = Math.max(solvedLevels, level + 1)));
    finish(moves <= PARS[level] ? "Perfect!" : "Solved!", true, {
      score: moves,
      next: isLast ? undefined : [level + 1],
    });
  }

  function walk(direction: number): void {
    const placed = boxes.filter(isGoal).length;
    if (!move(direction)) return;
    if (isSolved()) return win();
    playTune(boxes.filter(isGoal).length > placed ? SCORE_TUNE : CLICK_TUNE);
    showStep(direction);
  }

  return {
    controls: listControls([
      [KEY_NAMES.arrows, "Walk, push"],
      [KEY_NAMES.ok, "Undo"],
    ]),
    isPuzzle: true,
    actions: ["Undo"],
    canAct: () => !!history,
    repeatMs: [WALK_MS, WALK_MS],
    allows: (settings) => settings[LEVEL] <= solvedLevels,
    category: (settings) => settings[LEVEL],
    describeCategory: (category) => "level " + (category + 1),
    start(settings, saved) {
      setUp((level = settings[LEVEL]));
      if (saved) {
        const savedBoxes = list(saved[1]).map(readCell);
        demand(savedBoxes.length === boxes.length);
        restore(readCell(saved[0]), savedBoxes, whole(saved[2], 0, MOST), text(saved[3], /[^0-7]/));
      }
      openLevel();
    },
    save: () => [keeper, boxes, moves, history],
    draw: () => drawLevel(level),
    run() {},
    press(button) {
      if (button <= DOWN) {
        walk(button);
        return REPEAT_DELAY;
      }
      undo();
      showState();
      return NO_REPEAT;
    },
    standing: () => ({ mode: "level " + (level + 1), figure: "Moves " + moves }),
  };
}
