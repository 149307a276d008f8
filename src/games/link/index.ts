import { HAS_ARROWS, LARGE, NO_REPEAT, TOUCH, X, type Finish, type Game } from "espruino-arcade/game";
import { canHint, draw, onFinish, run, stop } from "./play/flow";
import {
  DIFFICULTY,
  GRAVITY,
  LEVEL_NAMES,
  TIMED_CONTROLS,
  TIMER_OFF,
  UNTIMED_CONTROLS,
} from "./play/levels.const";
import { press, touch, undo } from "./play/moves";
import { difficulty, save, start } from "./play/setup";
import { undealt } from "./rules/deal";
import { score } from "./rules/score";
import { canUndo, hasGravity, isUntimed } from "./rules/variants";

// Each level, with and without gravity and the timer, keeps its own records.
const LEVEL_COUNT = 3;
const WITH_GRAVITY = 1;
const WITHOUT_TIMER = 2;

function describeCategory(category: number): string {
  const variant = (category / LEVEL_COUNT) | 0;
  return (
    LEVEL_NAMES[category % LEVEL_COUNT] +
    (variant & WITH_GRAVITY ? " gravity" : "") +
    (variant & WITHOUT_TIMER ? " untimed" : "")
  );
}

export default function openLink(finish: Finish): Game {
  const game: Game = {
    controls: (settings) => (settings[TIMER_OFF] ? UNTIMED_CONTROLS : TIMED_CONTROLS),
    category: (settings) =>
      settings[DIFFICULTY] +
      LEVEL_COUNT * (settings[GRAVITY] * WITH_GRAVITY + settings[TIMER_OFF] * WITHOUT_TIMER),
    describeCategory,
    isPuzzle: true,
    standing: () => ({
      mode: describeCategory(difficulty + (hasGravity ? LEVEL_COUNT * WITH_GRAVITY : 0)),
      figure: "Score " + score,
      score,
    }),
    start(settings, saved) {
      start(settings, saved);
      // Only an untimed game has Undo.
      game.moreActions = HAS_ARROWS && isUntimed ? [{ label: "Undo", canRun: canUndo, run: undo }] : [];
    },
    save,
    draw,
    run,
    press: HAS_ARROWS ? press : () => NO_REPEAT,
    actions: HAS_ARROWS ? ["Next twin", "Hint"] : undefined,
    canAct: (button) => (button === X ? !undealt : canHint()),
  };
  onFinish(finish);
  if (LARGE) game.stop = stop;
  if (TOUCH) game.touch = touch;
  return game;
}
