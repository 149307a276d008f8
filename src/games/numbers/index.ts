import { DARK, LIGHT, type Finish, type Game, type Settings } from "espruino-arcade/game";
import { layOutBoard, openPuzzle, setColours } from "../shared/slide";
import { COLOURS } from "./colours.const";
import { isLegible } from "./legible";
import { BACKGROUND, CHOOSES_COLOURS, DARK_TILES, TEXT, TILE } from "./options.const";

function dress(chosen: Settings): void {
  if (CHOOSES_COLOURS) setColours(COLOURS[chosen[BACKGROUND]], COLOURS[chosen[TILE]], COLOURS[chosen[TEXT]]);
  else if (chosen[DARK_TILES]) setColours(LIGHT, DARK, LIGHT);
  else setColours(DARK, LIGHT, DARK);
  layOutBoard(undefined, false);
}

export default function openNumbers(finish: Finish): Game {
  const game = openPuzzle(finish, "Numbers", dress);
  if (CHOOSES_COLOURS) game.allows = isLegible;
  return game;
}
