// What the player's presses and taps do.
import {
  DOWN,
  HAS_ARROWS,
  NO_REPEAT,
  OK,
  playTime,
  playTune,
  REPEAT_DELAY,
  RIGHT,
  TOUCH,
  TOUCH_DOWN,
  Y,
} from "espruino-arcade/game";
import { hasTile, nextOfKind, NO_CELL, pairs, removePair, tiles } from "../rules/board";
import { cursor, selected, setChoice } from "../rules/choice";
import { stepSideways, stepVertically, tileNear } from "../rules/cursor";
import { undealt } from "../rules/deal";
import { findPath } from "../rules/path";
import { PAIR_POINTS, scorePair, scoreTimeLeft } from "../rules/score";
import { reviewSearch } from "../rules/search";
import { afterPair, hasGravity, isUntimed, undoPair } from "../rules/variants";
import { cellAt, drawBoard } from "../view/board-view";
import { HINT_BOTTOM, HINT_LEFT, UNDO_RIGHT } from "../view/layout.const";
import { showNote, showScore, showStatus } from "../view/status";
import { drawSoon } from "../view/strokes";
import { erasePath, hint, showPath } from "./flow";
import { animateSelected, highlight } from "./highlight";
import { kindsInPlay } from "./setup";
import { CHAIN_NOTES, DESELECT_TUNE, REFUSAL_TUNE, SELECT_TUNE, UNDO_TUNE } from "./sounds.const";

function announce(points: number): void {
  playTune(CHAIN_NOTES.substr(points / PAIR_POINTS - 1, 3));
  showNote("+" + points);
}

/**
 * The game may be saved at any moment, so the pair leaves the board at once. Only its picture stays for a
 * while.
 */
function link(cell: number, path: number[]): void {
  const kind = tiles[cell];
  // A hint may have left the cursor on a third tile.
  if (TOUCH && cursor !== selected && cursor !== cell) highlight(cell, selected);
  removePair(selected, cell);
  reviewSearch();
  const points = scorePair(playTime());
  afterPair(selected, cell, kind, points);
  setChoice(HAS_ARROWS && pairs ? tileNear(cell) : NO_CELL, NO_CELL);
  animateSelected();
  showPath(path);
  drawSoon(announce, points);
  drawSoon(showScore);
  if (!pairs && !isUntimed) scoreTimeLeft(playTime());
}

export function undo(): void {
  if (!pairs) return;
  erasePath();
  const cell = !undealt && undoPair(kindsInPlay);
  playTune(cell ? UNDO_TUNE : REFUSAL_TUNE);
  if (!cell) return showStatus();
  setChoice(HAS_ARROWS ? cell : NO_CELL, NO_CELL);
  animateSelected();
  drawBoard();
  showStatus();
}

function pick(cell: number): void {
  if (undealt) return;
  const path = cell !== selected && tiles[cell] === tiles[selected] && findPath(selected, cell);
  if (path) link(cell, path);
  else {
    playTune(cell === selected ? DESELECT_TUNE : selected ? REFUSAL_TUNE : SELECT_TUNE);
    if (cell === selected) highlight(HAS_ARROWS ? cell : NO_CELL, NO_CELL);
    else highlight(cell, cell);
  }
}

/**
 * Moves the cursor to the next other tile of the selected kind. If no tile is selected, it first selects the
 * one under the cursor.
 */
function jumpToTwin(): void {
  const chosen = selected || cursor;
  let cell = cursor;
  do cell = nextOfKind(tiles[chosen], cell);
  while (!cell || cell === chosen);
  highlight(cell, chosen);
}

export function press(button: number): number {
  if (!pairs) return NO_REPEAT;
  // The tiles have already fallen, so the screen must catch up before anything else is drawn.
  if (hasGravity) erasePath();
  if (button <= DOWN) {
    // Right and Down are the odd buttons.
    const step = button & 1 ? 1 : -1;
    highlight(button <= RIGHT ? stepSideways(cursor, step) : stepVertically(cursor, step), selected);
    return REPEAT_DELAY;
  }
  if (button === OK) pick(cursor);
  else if (button === Y) hint();
  else if (!undealt) jumpToTwin();
  return NO_REPEAT;
}

export function touch(phase: number, x: number, y: number): void {
  if (phase !== TOUCH_DOWN) return;
  const cell = cellAt(x, y);
  if (hasGravity) erasePath();
  if (x >= HINT_LEFT && y < HINT_BOTTOM) hint();
  else if (isUntimed && x < UNDO_RIGHT && y < HINT_BOTTOM) undo();
  // A hint selects one tile and puts the cursor on the other. The player may well tap both, so a tap on the
  // selected one must not deselect it then.
  else if (hasTile(cell) && (cell !== selected || cell === cursor)) pick(cell);
}
