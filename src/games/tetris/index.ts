import type { Finish, Game } from "../../platform/game";
import { classic } from "./play/classic";
import { modern } from "./play/modern";
import { silver } from "./play/silver";

const CLASSIC = 0;
const SILVER = 1;

export default function openTetris(ruleSet: number, finish: Finish): Game {
  return ruleSet === CLASSIC ? classic(finish) : ruleSet === SILVER ? silver(finish) : modern(finish);
}
