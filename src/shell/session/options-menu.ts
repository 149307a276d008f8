// The menu that comes before a new round.
import type { Option } from "../../platform/game";
import { HIGHEST_DEAL } from "../../platform/random";
import { game, hasDeals, header, options } from "../cartridges";
import { TITLE } from "../header-fields.const";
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
function changeOption(index: number, step: number): void {
  const choices = (options as Option[])[index].choices.split(",");
  do settings[index] = (settings[index] + step + choices.length) % choices.length;
  while (game.allows && !game.allows(settings));
  saveSettings();
  setValue(choices[settings[index]], describeBest(settings));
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
  const play: Row = ["Play", () => startRound(settings)];
  const choices = (options as Option[]).map((option, index): Row => [
    option.label,
    changeOption.bind(0, index),
    option.choices.split(",")[settings[index]],
  ]);
  const deal: Row | false = hasDeals && ["Deal", askForDeal, "" + (wantedDeal || "Any")];
  showGameMenu(header[TITLE], describeBest(settings), [play, ...choices, deal], isUnderWay ? showPauseMenu : leaveGame, showOptionsMenu);
}
