// Moves the cursor and the selection, on the screen too.
import { cancel, every, GAME_TIMER_B } from "../../platform/clock";
import { soon } from "../jobs";
import { cursor, selected, setChoice } from "../rules/choice";
import { hopSelected, redrawCell } from "../view/board-view";

const HOP_TIMER = GAME_TIMER_B;
const HOP_MS = 200;

export function animateSelected(): void {
  if (selected) every(HOP_TIMER, HOP_MS, () => soon(hopSelected));
  else cancel(HOP_TIMER);
}

export function highlight(cursorCell: number, selectedCell: number): void {
  const wasSelected = selected;
  redrawCell(cursorCell);
  if (cursor !== cursorCell) redrawCell(cursor);
  setChoice(cursorCell, selectedCell);
  if (selected !== wasSelected) {
    redrawCell(wasSelected);
    if (selected !== cursor) redrawCell(selected);
    animateSelected();
  }
}
