// The menu that comes before a new round.
import type { Option } from "../../platform/game";
import { HIGHEST_DEAL } from "../../platform/random";
import { game, hasDeals, title, readOptions } from "../cartridges";
import { dropScreen } from "../menu/input";
import { setValue, type Row } from "../menu/view";
import { showKeypad } from "../rare/keypad";
import { DIGIT_KEYS } from "../rare/layout.const";
import { isUnderWay, saveSettings, settings } from "../saves/progress";
import { wantDeal, wantedDeal } from "./deals";
import { showPauseMenu } from "./pause-menu";
import { startRound } from "./play";
import { describeBest } from "./results";
import { showGameMenu } from "./rows";
import { leaveGame } from "./visit";

/** Steps an option to its next choice that the game allows. */
function changeOption(index: number, names: string, step: number): void {
  const count = names.split(",").length;
  do settings[index] = (settings[index] + step + count) % count;
  while (game.allows && !game.allows(settings));
  saveSettings();
  setValue(names.split(",")[settings[index]], describeBest(settings));
}

function askForDeal(): void {
  showKeypad("Deal", "" + (wantedDeal || ""), DIGIT_KEYS, ("" + HIGHEST_DEAL).length, (typed) => {
    // Espruino would read a number that starts with 0 as octal.
    wantDeal(parseInt("0" + typed, 10));
    showOptionsMenu();
  });
}

export function showOptionsMenu(): void {
  dropScreen();
  const rows: Row[] = [["Play", startRound.bind(0, settings)]];
  (readOptions() as Option[]).forEach(({ label, choices }, index) =>
    rows.push([label, changeOption.bind(0, index, choices), choices.split(",")[settings[index]]]),
  );
  if (hasDeals) rows.push(["Deal", askForDeal, "" + (wantedDeal || "Any")]);
  showGameMenu(title, describeBest(settings), rows, isUnderWay ? showPauseMenu : leaveGame, showOptionsMenu);
}
