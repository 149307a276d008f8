import { TOUCH } from "../platform/device.const";
import type { Finish, Game } from "../platform/game";
import { classic } from "./play/classic";
import { gestures } from "./play/gestures";
import { modern } from "./play/modern";
import { silver } from "./play/silver";
import { useSkin } from "./view/skin";

export default function openTetris(ruleSet: number, finish: Finish): Game {
  const game = [classic, silver, modern][ruleSet](finish);
  useSkin(ruleSet);
  if (TOUCH) game.touch = gestures(!!game.actions);
  return game;
}
