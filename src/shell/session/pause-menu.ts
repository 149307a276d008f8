import { X } from "../../platform/buttons";
import { FULL_WIDTH, NARROW } from "../../platform/device.const";
import { widthOf } from "../../platform/font";
import { dealNumber } from "../../platform/random";
import { game, title } from "../cartridges";
import { NOTE_WIDTH } from "../layout.const";
import { dropScreen } from "../menu/input";
import type { Row } from "../menu/view";
import { roundSettings } from "../saves/progress";
import { act } from "./controls";
import { addComfortRows } from "./options-menu";
import { resume, resumeWith } from "./play";
import { describeBest } from "./results";
import { newGame, sameDealRow, showGameMenu } from "./rows";

/** @hot */
export function showPauseMenu(): void {
  dropScreen();
  const { mode, figure } = game.standing();
  const longNote = figure + "   " + (dealNumber ? "Deal " + dealNumber : describeBest(roundSettings));
  const rows: Row[] = [["Resume", resume]];
  (game.actions || []).forEach((label, index) =>
    rows.push(
      !game.canAct || game.canAct(X + index)
        ? [label, () => resumeWith(() => act(game, X + index))]
        : [label],
    ),
  );
  if (game.moreActions)
    game.moreActions.forEach((action) =>
      rows.push(action.canRun() ? [action.label, () => resumeWith(action.run)] : [action.label]),
    );
  if (game.applySettings) addComfortRows(rows);
  showGameMenu(
    {
      title: (NARROW ? "" : "Paused: ") + title + (mode ? " " + mode : ""),
      note: widthOf(longNote) > NOTE_WIDTH ? figure : longNote,
      rows: rows.concat([["New game", newGame]], sameDealRow()),
      // On a narrower screen it would cut through the figures beside any game.
      isOverGame: FULL_WIDTH,
    },
    resume,
    showPauseMenu,
  );
}
