// Enters a game and leaves it.
import { defer } from "../../platform/frame";
import type { Setup } from "../../platform/setup";
import { title, insertCartridge } from "../cartridges";
import { dropScreen, showPage } from "../menu/input";
import { afterDamageNotice } from "../saves/notice";
import { isUnderWay, openSettings, restoring, settings } from "../saves/progress";
import { wantDeal } from "./deals";
import { finish } from "./ending";
import { showPauseMenu } from "./pause-menu";
import { startRound } from "./play";
import { newGame } from "./rows";

/** Shows the menu that the game was opened from. */
export let leaveGame: () => void;

/** Opens the game with this header and its settings, and then calls `goOn`. */
export function openGame(line: string, leave: () => void, goOn: () => void, choices: number[][]): void {
  dropScreen();
  const mismatch = insertCartridge(line, finish);
  leaveGame = leave;
  if (mismatch) return showPage(title, "Made for another\n" + mismatch + ". Flash\nit again.", leave);
  defer(() => openSettings(choices));
  defer(goOn);
}

/** With the `setup` that names it, the game starts without showing its options. */
export function enterGame(line: string, leave: () => void, setup?: Setup): void {
  function showFirstScreen(): void {
    if (isUnderWay) showPauseMenu();
    else if (setup) startRound(settings);
    else newGame();
  }
  function goOn(): void {
    defer(restoring());
    defer(afterDamageNotice.bind(0, showFirstScreen));
  }
  wantDeal((setup && setup.deal) || 0);
  defer(openGame.bind(0, line, leave, goOn, (setup && setup.choices) || []));
}
