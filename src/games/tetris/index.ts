import type { Finish, Game } from "espruino-arcade/game";
import { classic } from "./play/classic";
import { modern } from "./play/modern";
import { silver } from "./play/silver";

const CLASSIC = 0;
const SILVER = 1;

export default function openTetris(finish: Finish, ruleSet: number): Game {
  return ruleSet === CLASSIC ? classic(finish) : ruleSet === SILVER ? silver(finish) : modern(finish);
}
