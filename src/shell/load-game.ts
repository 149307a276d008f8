import { readFile } from "#system";
import type { OpenGame } from "../platform/game";
import type { Entry } from "./catalogue.const";

/** Runs a game's file afresh. Dropping all that it returns frees the game's RAM. */
export function loadGame(entry: Entry): OpenGame {
  return /* @sameBuild */ new Function(readFile("arcade." + entry.folder) || "")() as OpenGame;
}
