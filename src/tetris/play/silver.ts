import { DOWN, OK } from "../../platform/buttons";
import { every, GAME_TIMER_A } from "../../platform/clock";

import type { Finish, Game } from "../../platform/game";

import { clearedRows, dropDistance, fallOne, move } from "../rules/piece";
import { STRIDE } from "../rules/pieces.const";
import { queue, saveRound, score, type SavedRound } from "../rules/round";
import { lockSilver, SILVER_TICK_MS, startSilver } from "../rules/silver";
import { GAME_OVER_TEXT, SILVER_LAYOUT } from "../view/layout.const";
import { drawPanels, showPreview, showValue } from "../view/panels";
import { drawPiece, movePiece } from "../view/piece-view";
import { drawStack } from "../view/stack-view";
import { falling, showLock, showStatus, steering } from "./common";
import { SILVER_CONTROLS } from "./controls.const";

const DOWN_DELAY = 120;

export function silver(finish: Finish): Game {
  /** @hot */
  function land(): void {
    const goesOn = lockSilver();
    showLock();

    if (goesOn) fallOne();
    movePiece(true);
    if (clearedRows.length) showValue(0, score);
    showPreview(0, queue[0]);
    if (!goesOn) finish(GAME_OVER_TEXT, false, [score]);
  }

  function run(): void {
    every(GAME_TIMER_A, SILVER_TICK_MS, falling(land));
  }

  function lower(button: number): number {
    if (button > OK) return 0;
    if (move(button === OK ? dropDistance() * STRIDE : STRIDE)) movePiece();
    if (button === DOWN) return DOWN_DELAY;
    run();
    return 0;
  }

  return {
    controls: SILVER_CONTROLS,
    // Its menu is the original's Ready state.
    options: [],
    start: (_, saved) => startSilver(saved as SavedRound),
    save: () => saveRound(0),
    draw() {
      drawPanels("Silver", SILVER_LAYOUT);
      showStatus();
      drawStack();
      drawPiece();
    },
    run,
    press: steering(lower),
  };
}
