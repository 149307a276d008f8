// The rows that the extras add to a game's menus. They follow Quit, so that the other rows keep their places.
import { defer } from "../../platform/frame";
import type { Game } from "../../platform/game";
import { dealNumber } from "../../platform/random";
import type { Menu } from "../menu-view";
import { askForDeal, describeWantedDeal, wantSameDeal } from "./deals";
import { showKeypad } from "./keypad";
import { LETTER_KEYS, SAME_DEAL } from "./layout.const";
import { showRecords } from "./records-page";
import { INITIALS_LENGTH, lastInitials, lastPlace, signLastResult } from "./tables";

export function askForInitials(done: () => void): void {
  showKeypad("Initials", lastInitials(), LETTER_KEYS, INITIALS_LENGTH, (typed) => {
    // Reading a table takes most of Pixl.js's stack. The task that is deferred last runs first.
    defer(done);
    if (typed) defer(signLastResult.bind(0, typed));
  });
}

/**
 * The menu ends in Controls and Quit, and `lateRows` of the rows before those are moved behind them. `again`
 * shows the menu once more. `start` is given if the menu is about a game that has been dealt.
 */
export function addExtraRows(
  menu: Menu,
  lateRows: number,
  game: Game,
  title: string,
  again: () => void,
  start?: () => void,
): void {
  const { rows } = menu;
  const moved = rows.splice(rows.length - 2 - lateRows, lateRows);
  menu.wrapsTo = rows.length - 1;
  rows.push(...moved);
  function replay(): void {
    wantSameDeal();
    (start as () => void)();
  }
  if (start && lastPlace) rows.push(["Initials", () => askForInitials(again)]);
  if (start && dealNumber) rows.push([SAME_DEAL, replay]);
  if (!start && game.hasDeals) rows.push(["Deal", () => askForDeal(again), describeWantedDeal()]);
  rows.push(["Records", () => showRecords(game, title, again)]);
}
