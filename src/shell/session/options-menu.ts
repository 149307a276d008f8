// The menu that comes before a new round.
import { LARGE } from "../../platform/device.const";
import { defer } from "../../platform/frame";
import type { Option } from "../../platform/game";
import { HIGHEST_DEAL } from "../../platform/random";
import { game, hasDeals, title, readOptions } from "../cartridges";
import { backdrop, showBackdrop } from "../layers";
import { drawNote } from "../menu/frame";
import { dropScreen, wayBack } from "../menu/input";
import { setValue, type Row } from "../menu/view";
import { showKeypad } from "../rare/keypad";
import { DIGIT_KEYS } from "../rare/layout.const";
import { isUnderWay, roundSettings, saveRound, saveSettings, settings } from "../saves/progress";
import { wantDeal, wantedDeal } from "./deals";
import { showPauseMenu } from "./pause-menu";
import { startRound } from "./play";
import { describeBest } from "./results";
import { showGameMenu } from "./rows";
import { leaveGame } from "./visit";

/** Steps an option to its next choice that the game allows. */
function stepOption(index: number, count: number, step: number): void {
  do settings[index] = (settings[index] + step + count) % count;
  while (game.allows && !game.allows(settings));
  saveSettings();
}

function changeOption(index: number, choices: string, step: number): void {
  const names = choices.split(",");
  stepOption(index, names.length, step);
  setValue(names[settings[index]]);
  drawNote(describeBest(settings));
}

/** From the pause menu, an option changes for the round that is under way too. */
function changeForRound(index: number, count: number, step: number): void {
  const showAgain = wayBack(showPauseMenu);
  settings[index] = roundSettings[index];
  stepOption(index, count, step);
  roundSettings[index] = settings[index];
  (game.applySettings as NonNullable<typeof game.applySettings>)(roundSettings);
  if (LARGE) showBackdrop(backdrop);
  defer(saveRound);
  defer(showAgain);
}

export function addComfortRows(rows: Row[]): void {
  (readOptions() || []).forEach(({ label, choices, isComfort }, index) => {
    const names = choices.split(",");
    if (isComfort)
      rows.push([label, (step) => changeForRound(index, names.length, step), names[roundSettings[index]]]);
  });
}

function askForDeal(): void {
  const back = wayBack(showOptionsMenu);
  showKeypad("Deal", "" + (wantedDeal || ""), DIGIT_KEYS, ("" + HIGHEST_DEAL).length, (typed) => {
    // Espruino would read a number that starts with 0 as octal.
    wantDeal(parseInt("0" + typed, 10));
    back();
  });
}

export function showOptionsMenu(): void {
  dropScreen();
  const rows: Row[] = [["Play", startRound.bind(0, settings)]];
  let dealPlace = 1;
  (readOptions() as Option[]).forEach(({ label, choices, isComfort }, index) => {
    rows.push([label, changeOption.bind(0, index, choices), choices.split(",")[settings[index]]]);
    if (!isComfort) dealPlace = rows.length;
  });
  if (hasDeals) rows.splice(dealPlace, 0, ["Deal", askForDeal, "" + (wantedDeal || "Any")]);
  showGameMenu(
    { title, note: describeBest(settings), rows },
    isUnderWay ? showPauseMenu : leaveGame,
    showOptionsMenu,
  );
}
