// What the player's presses and taps do.
import { OK, REPEAT_DELAY, UP, X } from "../../../platform/buttons";
import { after, playTime } from "../../../platform/clock";
import { TOUCH } from "../../../platform/device.const";
import { CLICK_TUNE, playTune, SCORE_TUNE } from "../../../platform/sound";
import { TOUCH_DOWN } from "../../../platform/touch";
import { hasTile, nextOfKind, NO_CELL, pairs, removePair, tiles } from "../rules/board";
import { cursor, selected, setChoice } from "../rules/choice";
import { stepSideways, stepVertically, tileNear } from "../rules/cursor";
import { undealt } from "../rules/deal";
import { findPath } from "../rules/path";
import { scorePair, scoreTimeLeft } from "../rules/score";
import { reviewSearch } from "../rules/search";
import { cellAt } from "../view/board-view";
import { HINT_BOTTOM, HINT_LEFT } from "../view/layout.const";
import { NOTE_TIMER, showScore } from "../view/status";
import { hint, showPath } from "./flow";
import { animateSelected, highlight } from "./highlight";

/** The pair leaves the board at once, and only its picture lingers: the game may be saved at any moment. */
function link(cell: number, path: number[]): void {
  removePair(selected, cell);
  reviewSearch();
  setChoice(TOUCH || !pairs ? NO_CELL : tileNear(cell), NO_CELL);
  animateSelected();
  showPath(path);
  playTune(SCORE_TUNE);
  // The path goes to the screen first.
  after(NOTE_TIMER, 1, showScore, "+" + scorePair(playTime()));
  if (!pairs) scoreTimeLeft(playTime());
}

function pick(cell: number): void {
  if (undealt) return;
  const path = cell !== selected && tiles[cell] === tiles[selected] && findPath(selected, cell);
  if (path) link(cell, path);
  else {
    if (cell === selected) highlight(TOUCH ? NO_CELL : cell, NO_CELL);
    else highlight(cell, cell);
    playTune(CLICK_TUNE);
  }
}

/** Goes round the other tiles of the selected kind. With none selected, it first selects the cursor's. */
function jumpToTwin(): void {
  const chosen = selected || cursor;
  let cell = cursor;
  do cell = nextOfKind(tiles[chosen], cell);
  while (!cell || cell === chosen);
  highlight(cell, chosen);
}

export function press(button: number): number {
  if (!pairs) return 0;
  if (button < OK) {
    const step = button & 1 ? 1 : -1;
    highlight(button < UP ? stepSideways(cursor, step) : stepVertically(cursor, step), selected);
    return REPEAT_DELAY;
  }
  if (button === OK) pick(cursor);
  else if (button > X) hint();
  else if (!undealt) jumpToTwin();
  return 0;
}

export function touch(phase: number, x: number, y: number): void {
  if (phase !== TOUCH_DOWN) return;
  const cell = cellAt(x, y);
  if (x >= HINT_LEFT && y < HINT_BOTTOM) hint();
  // After a hint the player may well tap both of its tiles, and the first of them is selected already.
  else if (hasTile(cell) && (cell !== selected || cell === cursor)) pick(cell);
}
