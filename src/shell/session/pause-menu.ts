import { X } from "../../platform/buttons";
import { NARROW } from "../../platform/device.const";
import { widthOf } from "../../platform/font";
import { dealNumber } from "../../platform/random";
import { game, title } from "../cartridges";
import { NOTE_WIDTH } from "../layout.const";
import { dropScreen } from "../menu/input";
import type { Row } from "../menu/view";
import { roundSettings } from "../saves/progress";
import { resume, resumeWith } from "./play";
import { describeBest } from "./results";
import { newGame, sameDealRow, showGameMenu } from "./rows";

export function showPauseMenu(): void {
  dropScreen();
  const { mode, figure } = game.standing();
  const longNote = figure + "   " + (dealNumber ? "Deal " + dealNumber : describeBest(roundSettings));
  const rows: Row[] = [["Resume", resume]];
  (game.actions || []).forEach((label, index) => {
    const canRun = !game.canAct || game.canAct(X + index);
    rows.push([label, canRun ? resumeWith.bind(0, game.press.bind(game, X + index, false)) : undefined]);
  });
  if (game.moreActions)
    game.moreActions.forEach((action) =>
      rows.push([action.label, action.canRun() ? resumeWith.bind(0, action.run) : undefined]),
    );
  showGameMenu(
    (NARROW ? "" : "Paused: ") + title + (mode ? " " + mode : ""),
    widthOf(longNote) > NOTE_WIDTH ? figure : longNote,
    rows.concat(sameDealRow(), [["New game", newGame]]),
    resume,
    showPauseMenu,
  );
}
