// Moves the cursor and the selection, and redraws the tiles that this changes.
import { cancel, every, GAME_TIMER_B } from "espruino-arcade/game";
import { cursor, selected, setChoice } from "../rules/choice";
import { drawCell, hopSelected } from "../view/board-view";
import { drawSoon } from "../view/strokes";

const HOP_TIMER = GAME_TIMER_B;
const HOP_MS = 200;

export function animateSelected(): void {
  if (selected) every(HOP_TIMER, HOP_MS, hopSelected);
  else cancel(HOP_TIMER);
}

/** @hot */
export function highlight(cursorCell: number, selectedCell: number): void {
  const wasCursor = cursor;
  const wasSelected = selected;
  setChoice(cursorCell, selectedCell);
  if (cursor !== wasCursor) drawCell(wasCursor);
  drawCell(cursor);
  if (selected !== wasSelected) {
    if (wasSelected) drawSoon(drawCell, wasSelected);
    if (selected !== cursor) drawSoon(drawCell, selected);
    animateSelected();
  }
}
