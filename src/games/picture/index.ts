import {
  DARK,
  drawScene,
  LARGE,
  LIGHT,
  openPicture,
  type Finish,
  type Game,
  type Settings,
} from "espruino-arcade/game";
import { layOutBoard, openPuzzle, setColours } from "../shared/slide";
import { NO_PICTURE, NOTICE_SCENE } from "../shared/slide/view/layout.const";
import { NUMBERED } from "./options.const";

/** With no picture that it can use, it says so and is played with numbers. */
export default function openPictureGame(finish: Finish): Game {
  const art = openPicture();

  function dress(settings: Settings): void {
    setColours(DARK, LIGHT, DARK);
    layOutBoard(art, !!art && !!settings[NUMBERED]);
  }

  const game = openPuzzle(finish, "Picture", dress);
  const { draw } = game;
  if (art) game.applySettings = dress;
  else if (LARGE) game.note = NO_PICTURE;
  else
    game.draw = () => {
      draw();
      drawScene(NOTICE_SCENE);
    };
  return game;
}
