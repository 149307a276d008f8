import { MONO, TOUCH } from "../platform/device.const";
import type { Finish, Game, Settings } from "../platform/game";
import { formatTime } from "../platform/screen";
import { touch } from "./play/gestures";
import {
  BACKGROUND,
  COLOUR_OPTIONS,
  COLUMNS,
  CONTROLS,
  NUMBERED,
  PICTURE_OPTIONS,
  ROWS,
  SIDE_CHOICES,
  SIZE_OPTIONS,
  SMALLEST_SIDE,
  TEXT,
  TILE,
} from "./play/options.const";
import { onSolved, press, release, run, showBoard } from "./play/puzzle";
import { shuffle } from "./rules/board";
import { moves, restoreRound, saveRound, startRound, type SavedRound } from "./rules/round";
import { layOutBoard, type Colours } from "./view/board-view";
import { COLOURS, DARK, LIGHT, READABLE } from "./view/colours.const";
import { TASK_BAR_NOTE } from "./view/layout.const";
import { drawPanel } from "./view/panel";
import { openPicture } from "./view/picture";

function chosenColours(settings: Settings): Colours {
  const background = COLOURS[settings[BACKGROUND]];
  return MONO
    ? [background, 1 - background, background]
    : [background, COLOURS[settings[TILE]], COLOURS[settings[TEXT]]];
}

function isLegible(settings: Settings): boolean {
  return settings[TILE] !== settings[BACKGROUND] && !!((READABLE[settings[TILE]] >> settings[TEXT]) & 1);
}

/** Without a picture that it can use, Picture says so and is played with numbers. */
export default function openSlide(isPicture: number, finish: Finish): Game {
  const hasPicture = !!isPicture && openPicture();
  const game: Game = {
    start(settings, saved) {
      if (saved) restoreRound(saved as SavedRound);
      else {
        shuffle(settings[ROWS] + SMALLEST_SIDE, settings[COLUMNS] + SMALLEST_SIDE);
        startRound();
      }
      layOutBoard(
        hasPicture,
        !!settings[NUMBERED],
        isPicture ? [DARK, LIGHT, DARK] : chosenColours(settings),
      );
    },
    save: saveRound,
    draw() {
      drawPanel(!!isPicture && !hasPicture);
      showBoard(false);
    },
    run,
    press,
    release,
    controls: CONTROLS,
    options: SIZE_OPTIONS.concat(isPicture ? PICTURE_OPTIONS : COLOUR_OPTIONS),
    actions: ["Undo", "Hint"],
    category: (settings) => settings[ROWS] * SIDE_CHOICES + settings[COLUMNS],
    describeBest: (best) =>
      best[0] + (MONO ? " in " : ": " + best[1] + " moves, ") + formatTime(best[2] * 1000),
    resultLength: 3,
    isPuzzle: true,
    title: isPicture ? "Picture" : "Numbers",
    note: TASK_BAR_NOTE,
    standing: () => ({ figure: moves + " moves" }),
  };
  if (!MONO && !isPicture) game.allows = isLegible;
  if (TOUCH) game.touch = touch;
  onSolved(finish);
  return game;
}
