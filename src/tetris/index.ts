import type { Finish, Game } from "../platform/game";
import { classic } from "./play/classic";
import { modern } from "./play/modern";
import { silver } from "./play/silver";

export default function openTetris(ruleSet: number, finish: Finish): Game {
  return [classic, silver, modern][ruleSet](finish);
}
