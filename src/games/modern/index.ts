import {
  HAS_ARROWS,
  LARGE,
  playMusic,
  stopMusic,
  TOUCH,
  X,
  type Finish,
  type Game,
} from "espruino-arcade/game";
import { gestures, lines, openView } from "../shared/tetris";
import { AIMS, CONTROLS, HAS_HALF_TURN } from "./controls.const";
import { count, countOne, startCountdown } from "./play/countdown";
import { runFlow, startFlow } from "./play/flow";
import { applyTimings, HALF_TURN, press } from "./play/input";
import { chooseMode } from "./rules/mode";
import { holdUsed, restoreModern, saveModern, startModern } from "./rules/modern";
import { MARATHON, MODE_NAMES, SPRINT, SPRINT_LINES } from "./rules/modes.const";
import { LEVEL_OPTION, MODE_OPTION } from "./settings.const";
import { MUSIC } from "./tunes.const";
import { hasCallout, showCallout } from "./view/callout";
import { finishClearing } from "./view/clear-animation";
import { LAYOUT } from "./view/layout.const";
import { draw, drawWell, hideWords } from "./view/screen";
import { SKIN } from "./view/skin.const";
import { standing } from "./view/words";

function run(): void {
  if (count) return countOne(run);
  runFlow();
  playMusic(MUSIC);
}

function stop(): void {
  if (count) drawWell();
  else finishClearing();
  if (hasCallout) showCallout();
  hideWords();
}

export default function openModern(finish: Finish): Game {
  const game: Game = {
    controls: (settings) => AIMS.split(",")[settings[MODE_OPTION]] + CONTROLS,
    actions: ["Turn back", "Hold"],
    canAct: (button) => !count && (button === X || !holdUsed),
    category: (settings) => settings[MODE_OPTION],
    describeCategory: (index) => MODE_NAMES.split(",")[index],
    start(settings, saved) {
      chooseMode(settings[MODE_OPTION]);
      if (saved) restoreModern(settings[LEVEL_OPTION] + 1, saved);
      else startModern(settings[LEVEL_OPTION] + 1);
      // A Sprint would have ended by this many lines, so this is a Marathon, whatever the settings say.
      if (lines >= SPRINT_LINES && settings[MODE_OPTION] === SPRINT) settings[MODE_OPTION] = MARATHON;
      chooseMode(settings[MODE_OPTION]);
      startFlow(finish);
      startCountdown(settings[MODE_OPTION] !== MARATHON);
      stopMusic();
      if (HAS_ARROWS) applyTimings(game, settings);
    },
    save: saveModern,
    standing,
    draw,
    run,
    press,
  };
  openView(LAYOUT(), SKIN());
  if (LARGE) game.stop = stop;
  if (HAS_HALF_TURN)
    game.moreActions = [{ label: "Half turn", canRun: () => !count, run: () => press(HALF_TURN) }];
  if (TOUCH) game.touch = gestures(press, true, true);
  return game;
}
