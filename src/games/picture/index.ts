import {
  DARK,
  label,
  LARGE,
  LIGHT,
  openPicture,
  type Finish,
  type Game,
  type MenuAction,
  type Settings,
} from "espruino-arcade/game";
import { layOutBoard, openPuzzle, setColours } from "../shared/slide";
import { NO_PICTURE, NOTICE_BOX } from "../shared/slide/view/layout.const";
import { NUMBERED } from "./options.const";

/** With no picture that it can use, it says so and is played with numbers. */
export default function openPictureGame(finish: Finish): Game {
  const art = openPicture();
  let played: Settings;
  const game = openPuzzle(finish, "Picture", (settings) => {
    played = settings;
    setColours(DARK, LIGHT, DARK);
    layOutBoard(art, !!art && !!settings[NUMBERED]);
  });
  const { draw } = game;

  /** The round's own settings are saved with it, so the numbers stay as they are switched. */
  function switchNumbers(): void {
    layOutBoard(art, !!(played[NUMBERED] = 1 - played[NUMBERED]));
    draw();
  }

  if (art)
    (game.moreActions as MenuAction[]).push({ label: "Numbers", canRun: () => true, run: switchNumbers });
  else if (LARGE) game.note = NO_PICTURE;
  else
    game.draw = () => {
      draw();
      label(NOTICE_BOX, NO_PICTURE);
    };
  return game;
}
