import { LARGE, MONO, TOUCH } from "../../platform/device.const";
import type { Finish, Game, Saved, Settings } from "../../platform/game";
import { drawScene, formatTime, label } from "../../platform/screen";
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
  TEXT,
  TILE,
} from "./play/options.const";
import { canAct, onSolved, press, release, run } from "./play/puzzle";
import { finishSlide, forgetSlide } from "./play/slides";
import { columns, rows, shuffle, SMALLEST_SIDE } from "./rules/board";
import { moves, restoreRound, saveRound, startRound } from "./rules/round";
import {
  drawBoard,
  drawFrame,
  drawHalfSizeGoal,
  layOutBoard,
  setColours,
  showsGoal,
} from "./view/board-view";
import { COLOURS, DARK, LIGHT, READABLE } from "./view/colours.const";
import { FRAME_COLOUR, NO_PICTURE, NOTICE_BOX, PANEL_SCENE, TASK_BAR_NOTE } from "./view/layout.const";
import { drawMoves, drawTime } from "./view/panel";
import { openPicture } from "./view/picture";

function isLegible(settings: Settings): boolean {
  return settings[TILE] !== settings[BACKGROUND] && !!((READABLE[settings[TILE]] >> settings[TEXT]) & 1);
}

function chooseColours(settings: Settings): void {
  const background = MONO ? DARK ^ settings[BACKGROUND] : COLOURS[settings[BACKGROUND]];
  if (MONO) setColours(background, 1 - background, background);
  else setColours(background, COLOURS[settings[TILE]], COLOURS[settings[TEXT]]);
}

/** Without a picture that it can use, Picture says so and is played with numbers. */
export default function openSlide(isPicture: number, finish: Finish): Game {
  const hasPicture = !!isPicture && openPicture();
  const lacksPicture = isPicture && !hasPicture;
  const game: Game = {
    start(settings, saved) {
      if (saved) restoreRound(saved as Saved[]);
      else {
        shuffle(settings[ROWS] + SMALLEST_SIDE, settings[COLUMNS] + SMALLEST_SIDE);
        startRound();
      }
      // A save's own size decides which best it competes for.
      settings[ROWS] = rows - SMALLEST_SIDE;
      settings[COLUMNS] = columns - SMALLEST_SIDE;
      if (isPicture) setColours(DARK, LIGHT, DARK);
      else chooseColours(settings);
      layOutBoard(hasPicture, settings[NUMBERED]);
      forgetSlide();
    },
    save: saveRound,
    draw() {
      drawScene(PANEL_SCENE);
      if (LARGE) {
        drawFrame(FRAME_COLOUR);
        drawHalfSizeGoal();
      } else if (lacksPicture) label(NOTICE_BOX, NO_PICTURE);
      drawMoves();
      drawTime();
      drawBoard(showsGoal);
    },
    run,
    press,
    release,
    canAct,
    controls: CONTROLS,
    options: SIZE_OPTIONS.concat(isPicture ? PICTURE_OPTIONS : COLOUR_OPTIONS),
    actions: ["Undo", "Hint"],
    category: (settings) => settings[ROWS] * SIDE_CHOICES + settings[COLUMNS],
    describeBest: (best) =>
      best[0] + (MONO ? " in " : ": " + best[1] + " moves, ") + formatTime(best[2] * 1000),
    resultLength: 3,
    isPuzzle: true,
    standing: () => ({ mode: rows + "x" + columns, figure: "Moves " + moves }),
  };
  if (LARGE) {
    game.title = isPicture ? "Picture" : "Numbers";
    game.note = lacksPicture ? NO_PICTURE : TASK_BAR_NOTE;
    game.stop = finishSlide;
  }
  if (!MONO && !isPicture) game.allows = isLegible;
  if (TOUCH) game.touch = touch;
  onSolved(finish);
  return game;
}
