// What a game's menus have in common.
import { NARROW } from "../../platform/device.const";
import { dealNumber } from "../../platform/random";
import { game, readOptions } from "../cartridges";
import { showMenu, showPage, wayBack } from "../menu/input";
import type { Menu, Row } from "../menu/view";
import { showClearMenu, showRecords } from "../rare/records-page";
import { NO_ROOM, saveProblem } from "../saves/log";
import { isUnderWay, roundSettings, settings } from "../saves/progress";
import { wantDeal } from "./deals";
import { showOptionsMenu } from "./options-menu";
import { startRound } from "./play";
import { leaveGame } from "./visit";

/** A round that is under way is kept until the new one really starts. */
export function newGame(): void {
  if (readOptions()) showOptionsMenu();
  else startRound(settings);
}

/** A deal is the same again only with the same settings. */
export function playSameDeal(): void {
  wantDeal(dealNumber);
  startRound(roundSettings);
}

/** It is empty for a round that has no deal. */
export const sameDealRow = (): Row[] =>
  dealNumber ? [[NARROW ? "Same deal" : "Same deal again", playSameDeal]] : [];

/** Shows a menu, with the rows that end each of a game's menus. `show` shows it once more. */
export function showGameMenu(menu: Menu, back: () => void, show: () => void): void {
  const { rows } = menu;
  function showControls(): void {
    const { controls } = game;
    const text = typeof controls === "string" ? controls : controls(isUnderWay ? roundSettings : settings);
    showPage("Controls", text, wayBack(show));
  }
  if (!menu.figures) rows.push(["Controls", showControls]);
  rows.push(["Records", () => showRecords(wayBack(show))]);
  if (saveProblem === NO_ROOM) rows.push(["Clear a table", () => showClearMenu(show)]);
  rows.push(["Quit", (menu.quit = leaveGame)]);
  showMenu(menu, back);
}
