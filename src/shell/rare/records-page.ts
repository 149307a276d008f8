// Shows the open game's tables of records, and clears them to make room.
import { controls } from "../../platform/buttons";
import { HAS_ARROWS, NARROW, TOUCH } from "../../platform/device.const";
import { defer } from "../../platform/frame";
import { guardQuestion } from "../../platform/touch";
import { fewest, game, title } from "../cartridges";
import { dropScreen, showMenu, showPage } from "../menu/input";
import type { Row } from "../menu/view";
import { FIRST_TABLE } from "../saves/format/parts.const";
import { INITIALS_LENGTH } from "../saves/format/table";
import { savePart } from "../saves/game-keys";
import { categoryOf, isUnderWay, roundSettings, saveRound, settings } from "../saves/progress";
import { categoriesWithTables, forgetPlace, loadTable } from "../saves/tables";
import { describeLow } from "../session/results";

const describeCategory = (category: number): string =>
  game.describeCategory ? " " + game.describeCategory(category) : "";

/** The table of the present settings comes first. Each press or tap turns to the next one, and Menu leaves. */
export function showRecords(close: () => void): void {
  dropScreen();
  const categories = categoriesWithTables();
  const present = categories.indexOf(categoryOf(isUnderWay ? roundSettings : settings));

  function showNext(): void {
    const category = categories.shift();
    if (category === undefined) return close();
    const { scores, times, initials, least } = loadTable(category);
    const lines = (scores as (number | string)[])
      .concat(times.map((mark) => describeLow(mark, fewest)))
      .map(
        (mark, row) => row + 1 + " " + initials.substr(row * INITIALS_LENGTH, INITIALS_LENGTH) + "\t" + mark,
      );
    const note = game.describeLeast && least.length ? game.describeLeast(least) : "";
    const more = categories.length ? (HAS_ARROWS ? "Press" : "Tap") + " for the next table" : "";
    // A narrow screen's page has no note.
    if (NARROW && note) lines.push(note);
    showPage(title + describeCategory(category), lines.join("\n"), showNext, note || more);
    controls.pressMenu = () => defer(close);
  }

  if (present > 0) categories.unshift(categories.splice(present, 1)[0]);
  if (categories.length) defer(showNext);
  else showPage(title, "No records yet", close);
}

/** Lets the player choose a table, and asks before it goes. The round that found no room is then saved. */
export function showClearMenu(close: () => void): void {
  const back: Row = ["Back", close];
  function ask(category: number): void {
    function clear(): void {
      forgetPlace();
      savePart(FIRST_TABLE + category, "");
      if (isUnderWay) defer(saveRound);
      defer(close);
    }
    if (TOUCH) guardQuestion();
    showMenu(
      { title: "Clear" + describeCategory(category) + "?", note: "", rows: [back, ["Yes, clear it", clear]] },
      close,
    );
  }
  const tables = categoriesWithTables().map((category): Row => [
    describeCategory(category).substr(1) || title,
    ask.bind(0, category),
  ]);
  showMenu({ title: "Clear a table", note: "", rows: [back].concat(tables) }, close);
}
