// What a game's menus have in common.
import { NARROW } from "../../platform/device.const";
import { dealNumber } from "../../platform/random";
import { game, readOptions } from "../cartridges";
import { showMenu, showPage } from "../menu/input";
import type { Row } from "../menu/view";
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

const describeControls = ({ controls } = game): string =>
  typeof controls === "string" ? controls : controls(isUnderWay ? roundSettings : settings);

/** Shows these rows, and then those that end each of a game's menus. `again` shows this menu once more. */
export function showGameMenu(
  title: string,
  note: string,
  rows: Row[],
  back: () => void,
  again: () => void,
): void {
  rows.push(
    ["Controls", () => showPage("Controls", describeControls(), again)],
    ["Records", () => showRecords(again)],
    ["Quit", leaveGame],
  );
  if (saveProblem === NO_ROOM) rows.splice(rows.length - 1, 0, ["Clear a table", () => showClearMenu(again)]);
  showMenu({ title, note, rows, quit: leaveGame }, back);
}
