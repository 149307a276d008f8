import { NO_REPEAT, X } from "../../platform/buttons";
import { HAS_ARROWS, LARGE, TOUCH } from "../../platform/device.const";
import type { Finish, Game } from "../../platform/game";
import { canHint, draw, onFinish, run, stop } from "./play/flow";
import { CONTROLS, LEVEL_NAMES, OPTIONS } from "./play/levels.const";
import { press, touch } from "./play/moves";
import { difficulty, DIFFICULTY, save, start } from "./play/setup";
import { undealt } from "./rules/deal";
import { score } from "./rules/score";

export default function openLink(_: number, finish: Finish): Game {
  const game: Game = {
    controls: CONTROLS,
    options: OPTIONS,
    category: (settings) => settings[DIFFICULTY],
    isPuzzle: true,
    standing: () => ({ mode: LEVEL_NAMES[difficulty], figure: "Score " + score, score }),
    start,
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
