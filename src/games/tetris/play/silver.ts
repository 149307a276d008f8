import { DOWN, LARGE, NO_REPEAT, OK, TOUCH, type Finish, type Game } from "espruino-arcade/game";
import { clearedRows, dropDistance, fallOne, move } from "../rules/piece";
import { STRIDE } from "../rules/pieces.const";
import { queue, saveRound, score } from "../rules/round";
import { lockSilver, SILVER_TICK_MS, startSilver } from "../rules/silver";
import { GAME_OVER_TEXT, SILVER_LAYOUT } from "../view/layout.const";
import { SCORE_VALUE } from "../view/places.const";
import { drawPanels, showPreview, showValue } from "../view/panels";
import { drawPiece, showFall, showLocked } from "../view/piece-view";
import { CELL } from "../view/shapes.const";
import { SILVER_SKIN } from "../view/skins.const";
import { drawCollapse, drawPile } from "../view/pile-view";
import { afterLock, falling, openView, restartGravity, resumeGravity, standing, steering } from "./common";
import { SILVER_CONTROLS, STEERING_CONTROLS } from "./controls.const";
import { gestures } from "./gestures";

const DOWN_DELAY = 120;

export function silver(finish: Finish): Game {
  /** @hot */
  function land(): void {
    showLocked(0);
    const goesOn = lockSilver();
    if (clearedRows.length) {
      drawCollapse();
      showValue(SCORE_VALUE, score);
    }
    if (goesOn) fallOne();
    else finish(GAME_OVER_TEXT, false, { score });
    drawPiece();
    showPreview(0, queue[0]);
    afterLock();
  }

  /**
   * A drop restarts gravity only if it moves the piece. Otherwise repeated drops could keep it from ever
   * locking.
   */
  function lower(button: number): number {
    const rows = button === OK ? dropDistance() : 1;
    if ((button === DOWN || button === OK) && rows && move(rows * STRIDE)) {
      showFall(rows * CELL);
      if (button === OK) restartGravity(SILVER_TICK_MS, falling(land));
    }
    return button === DOWN ? DOWN_DELAY : NO_REPEAT;
  }

  const game: Game = {
    controls: STEERING_CONTROLS + SILVER_CONTROLS,
    isBrisk: true,
    // The original waits in a Ready state before it starts. A menu with nothing to set does the same.
    options: [],
    start: (_, saved) => startSilver(saved),
    save: () => saveRound(0),
    standing,
    draw() {
      drawPanels();
      showValue(SCORE_VALUE, score);
      showPreview(0, queue[0]);
      drawPile();
      drawPiece();
    },
    run: () => resumeGravity(SILVER_TICK_MS, falling(land)),
    press: steering(lower),
  };
  openView(SILVER_LAYOUT(), SILVER_SKIN());
  if (LARGE) game.title = "Silver";
  if (TOUCH) game.touch = gestures(true, false);
  return game;
}
