// What a game's menus have in common.
import { NARROW } from "../../platform/device.const";
import { dealNumber } from "../../platform/random";
import { game, options } from "../cartridges";
import { showMenu, showPage } from "../menu/input";
import type { Row } from "../menu/view";
import { showClearMenu, showRecords } from "../rare/records-page";
import { NO_ROOM, saveProblem } from "../saves/log";
import { roundSettings, settings } from "../saves/progress";
import { wantDeal } from "./deals";
import { showOptionsMenu } from "./options-menu";
import { IN_MENU, setState, startRound } from "./play";
import { leaveGame } from "./visit";

/** A round that is under way is kept until the new one really starts. */
export function newGame(): void {
  if (options) showOptionsMenu();
  else startRound(settings);
}

/** A deal is the same again only with the same settings. */
export function playSameDeal(): void {
  wantDeal(dealNumber);
  startRound(roundSettings);
}

export const newGameRow = (): Row => ["New game", newGame];
export const sameDealRow = (): Row | 0 => dealNumber && [NARROW ? "Same deal" : "Same deal again", playSameDeal];

/** Shows the rows that there are, and those that end each of a game's menus. `again` shows this menu once more. */
export function showGameMenu(title: string, note: string, own: (Row | false | 0)[], back: () => void, again: () => void): void {
  const controls: Row = ["Controls", () => showPage("Controls", game.controls, again)];
  const records: Row = ["Records", () => showRecords(again)];
  const clear: Row | false = saveProblem === NO_ROOM && ["Clear a table", () => showClearMenu(again)];
  const quit: Row = ["Quit", leaveGame];
  setState(IN_MENU);
  showMenu({ title, note, rows: own.concat([controls, records, clear, quit]).filter((row) => row) as Row[], quit: leaveGame }, back);
}
