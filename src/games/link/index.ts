import {
  EXTRAS,
  HAS_ARROWS,
  LARGE,
  MORE,
  NO_REPEAT,
  TOUCH,
  X,
  type Finish,
  type Game,
} from "espruino-arcade/game";
import { canHint, draw, onFinish, run, stop } from "./play/flow";
import { CONTROLS, DIFFICULTY, GRAVITY, LEVEL_NAMES, OPTIONS, TIMER_OFF } from "./play/levels.const";
import { press, touch } from "./play/moves";
import { difficulty, moreActions, save, start } from "./play/setup";
import { undealt } from "./rules/deal";
import { score } from "./rules/score";
import { history } from "./rules/variants";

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
    controls: CONTROLS,
    options: OPTIONS,
    category: (settings) =>
      EXTRAS
        ? settings[DIFFICULTY] +
          LEVEL_COUNT * (settings[GRAVITY] * WITH_GRAVITY + settings[TIMER_OFF] * WITHOUT_TIMER)
        : settings[DIFFICULTY],
    isPuzzle: true,
    standing: () => ({ mode: LEVEL_NAMES[difficulty], figure: "Score " + score, score }),
    start,
    save,
    draw,
    run,
    press: HAS_ARROWS ? press : () => NO_REPEAT,
    actions: HAS_ARROWS ? ["Next twin", "Hint"] : undefined,
    canAct: (button) =>
      EXTRAS && button === MORE ? !undealt && !!history.length : button === X ? !undealt : canHint(),
  };
  if (EXTRAS) {
    game.hasDeals = true;
    game.describeCategory = describeCategory;
    game.moreActions = moreActions;
  }
  onFinish(finish);
  if (LARGE) game.stop = stop;
  if (TOUCH) game.touch = touch;
  return game;
}
