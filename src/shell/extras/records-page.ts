// Shows the open game's tables of records. Each press or tap turns to the next one, and Menu leaves.
import { controls } from "../../platform/buttons";
import { HAS_ARROWS, NARROW } from "../../platform/device.const";
import { defer } from "../../platform/frame";
import type { Game } from "../../platform/game";
import type { Entry } from "../catalogue.const";
import { afterDamageNotice } from "../damage-notice";
import { loadGame } from "../load-game";
import { showPage } from "../menu";
import { categoriesWithBests, describeRank, openRecords, tableOf } from "../records";
import { INITIALS, LEAST, ROW_RANK, ROWS } from "./tables";

export function showRecords(game: Game, title: string, close: () => void): void {
  const categories = categoriesWithBests();

  const leave = (): void => defer(close);

  function showNext(): void {
    const category = categories.shift();
    if (category === undefined) return close();
    const table = tableOf(category);
    const lines = table[ROWS].map(
      (row, index) => index + 1 + " " + row[INITIALS] + "\t" + describeRank(row[ROW_RANK]),
    );
    const least = game.describeLeast && table[LEAST].length ? game.describeLeast(...table[LEAST]) : "";
    const more = categories.length ? (HAS_ARROWS ? "Press" : "Tap") + " for the next table" : "";
    // A narrow screen's page has no note.
    if (NARROW && least) lines.push(least);
    showPage(
      title + (game.describeCategory ? " " + game.describeCategory(category) : ""),
      lines.join("\n"),
      showNext,
      least || more,
    );
    controls.pressMenu = leave;
  }

  if (categories.length) defer(showNext);
  else showPage(title, "No records yet", close);
}

/** Loads a game only to show its records. */
export function visitRecords(entry: Entry, leave: () => void): void {
  const game = loadGame(entry)(leave, entry.variant);
  defer(() => afterDamageNotice(() => showRecords(game, entry.title, leave)));
  defer(() => openRecords(game, entry));
}
