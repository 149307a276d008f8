import {
  DARK,
  drawScene,
  EXTRAS,
  formatTime,
  HAS_FRAME,
  quickLabel,
  LARGE,
  LIGHT,
  MORE,
  NO_REPEAT,
  TOUCH,
  WIDTH,
  type Finish,
  type Game,
  type Settings,
} from "espruino-arcade/game";
import { touch } from "./play/gestures";
import { isLegible } from "./play/legible";
import {
  BACKGROUND,
  CHOOSES_COLOURS,
  COLOUR_OPTIONS,
  COLUMNS,
  CONTROLS,
  DARK_TILES,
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
import { COLOURS } from "./view/colours.const";
import {
  FRAME_COLOUR,
  NO_PICTURE,
  NOTICE_BOX,
  PANEL_SCENE,
  SHOWS_GOAL,
  TASK_BAR_NOTE,
} from "./view/layout.const";
import { drawMoves, drawTime } from "./view/panel";
import { openPicture } from "./view/picture";

/** The variant that is Picture. The other one is Numbers. */
const PICTURE = 1;

function chooseColours(chosen: Settings): void {
  if (CHOOSES_COLOURS) setColours(COLOURS[chosen[BACKGROUND]], COLOURS[chosen[TILE]], COLOURS[chosen[TEXT]]);
  else if (chosen[DARK_TILES]) setColours(LIGHT, DARK, LIGHT);
  else setColours(DARK, LIGHT, DARK);
}

/**
 * Opens Numbers or Picture. If Picture has no picture that it can use, it says so and is played with numbers.
 */
export default function openSlide(finish: Finish, variant: number): Game {
  const isPicture = variant === PICTURE;
  const hasPicture = isPicture && openPicture();
  const lacksPicture = isPicture && !hasPicture;
  let played: Settings;
  const game: Game = {
    start(settings, saved) {
      if (EXTRAS) played = settings;
      if (saved) restoreRound(saved);
      else {
        shuffle(settings[ROWS] + SMALLEST_SIDE, settings[COLUMNS] + SMALLEST_SIDE);
        startRound();
      }
      // A saved game's own size decides which best result it competes for, whatever the settings say.
      settings[ROWS] = rows - SMALLEST_SIDE;
      settings[COLUMNS] = columns - SMALLEST_SIDE;
      if (isPicture) setColours(DARK, LIGHT, DARK);
      else chooseColours(settings);
      layOutBoard(hasPicture, hasPicture && !!settings[NUMBERED]);
      forgetSlide();
    },
    save: saveRound,
    draw() {
      drawScene(PANEL_SCENE);
      if (!HAS_FRAME) drawFrame(FRAME_COLOUR);
      if (SHOWS_GOAL) drawHalfSizeGoal();
      if (!LARGE && lacksPicture) quickLabel(NOTICE_BOX, NO_PICTURE);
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
    describeScore: (score, movesMade, seconds) =>
      score + (WIDTH < 176 ? " in " : ": " + movesMade + " moves, ") + formatTime(seconds * 1000),
    detailCount: 2,
    isPuzzle: true,
    standing: () => ({ mode: rows + "x" + columns, figure: "Moves " + moves }),
  };
  if (EXTRAS) {
    game.hasDeals = true;
    game.describeCategory = (category) =>
      ((category / SIDE_CHOICES) | 0) + SMALLEST_SIDE + "x" + ((category % SIDE_CHOICES) + SMALLEST_SIDE);
    game.describeLeast = (fewest, seconds) => "Fewest " + fewest + ", fastest " + formatTime(seconds * 1000);
    game.moreActions = hasPicture ? ["Redo", "Numbers"] : ["Redo"];
    game.press = (button) => {
      if (button <= MORE) return press(button);
      // The game's own settings are saved with it, so the numbers stay as they are switched.
      layOutBoard(true, !!(played[NUMBERED] = 1 - played[NUMBERED]));
      game.draw();
      return NO_REPEAT;
    };
  }
  if (LARGE) {
    game.title = isPicture ? "Picture" : "Numbers";
    game.note = lacksPicture ? NO_PICTURE : TASK_BAR_NOTE;
    game.stop = finishSlide;
  }
  if (CHOOSES_COLOURS && !isPicture) game.allows = isLegible;
  if (TOUCH) game.touch = touch;
  onSolved(finish);
  return game;
}
