import { X } from "../../platform/buttons";
import { NARROW } from "../../platform/device.const";
import { widthOf } from "../../platform/font";
import { dealNumber } from "../../platform/random";
import { game, header } from "../cartridges";
import { TITLE } from "../header-fields.const";
import { NOTE_WIDTH } from "../layout.const";
import { dropScreen } from "../menu/input";
import type { Row } from "../menu/view";
import { roundSettings } from "../saves/progress";
import { resume, resumeWith } from "./play";
import { describeBest } from "./results";
import { newGameRow, sameDealRow, showGameMenu } from "./rows";

export function showPauseMenu(): void {
  const actionRow = (label: string, canRun: boolean, action: () => void): Row => [
    label,
    canRun ? resumeWith.bind(0, action) : undefined,
  ];
  dropScreen();
  const { mode, figure } = game.standing();
  const longNote = figure + "   " + (dealNumber ? "Deal " + dealNumber : describeBest(roundSettings));
  const resumeRow: Row = ["Resume", resume];
  const actions = (game.actions || []).map((label, index) =>
    actionRow(label, !game.canAct || game.canAct(X + index), game.press.bind(game, X + index, false)),
  );
  const moreActions = (game.moreActions || []).map((action) => actionRow(action.label, action.canRun(), action.run));
  showGameMenu(
    (NARROW ? "" : "Paused: ") + header[TITLE] + (mode ? " " + mode : ""),
    widthOf(longNote) > NOTE_WIDTH ? figure : longNote,
    [resumeRow, ...actions, ...moreActions, sameDealRow(), newGameRow()],
    resume,
    showPauseMenu,
  );
}
