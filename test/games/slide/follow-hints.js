import "../../support/device.js";
import { setBoard } from "../../../src/games/shared/slide/rules/board.ts";
import { nextMove } from "../../../src/games/shared/slide/rules/hint.ts";
import { isGoal, slid } from "./model.js";

export function hintFor(tiles, columns) {
  setBoard(columns, [...tiles]);
  return nextMove();
}

/** The directions that the hints give all the way home, played on the model. Throws if they go astray. */
export function followHints(start, columns) {
  const directions = [];
  for (let tiles = start; !isGoal(tiles);) {
    directions.push(hintFor(tiles, columns));
    tiles = slid(tiles, columns, directions.at(-1));
    if (!tiles || directions.length > 2000) throw new Error(`The hints do not solve ${start}`);
  }
  return directions;
}
