import { OK } from "../../platform/buttons";
import { every, GAME_TIMER_A } from "../../platform/clock";
import { LARGE } from "../../platform/device.const";
import type { Finish, Game } from "../../platform/game";
import { label, present } from "../../platform/screen";
import { CLASSIC_TICK_MS, FAST_TICK_MS, lockClassic, startClassic } from "../rules/classic";

import { saveRound, score, type SavedRound } from "../rules/round";
import { FLOOR_ROW, TOP_ROW } from "../rules/well.const";
import { CLASSIC_LAYOUT, GAME_OVER_BOX, GAME_OVER_TEXT } from "../view/layout.const";
import { drawPanels } from "../view/panels";
import { tiles } from "../view/skin";
import { drawPiece } from "../view/piece-view";
import { drawRows, drawStack } from "../view/stack-view";
import { falling, showLock, showStatus, steering } from "./common";
import { CLASSIC_CONTROLS } from "./controls.const";

function drawHollowFrame(): void {
  const inside = (y: number): string => tiles[y === TOP_ROW || y === FLOOR_ROW - 1 ? 1 : 0].repeat(8);
  drawRows(TOP_ROW, FLOOR_ROW - 1, (y) => tiles[1] + inside(y) + tiles[1]);
  present();
  if (LARGE) label(GAME_OVER_BOX, GAME_OVER_TEXT);
}

export function classic(finish: Finish): Game {
  let fast: boolean;
  let over: boolean;

  function run(): void {
    every(GAME_TIMER_A, fast ? FAST_TICK_MS : CLASSIC_TICK_MS, falling(land));
  }

  function land(): void {
    over = !lockClassic();
    if (over) {
      drawHollowFrame();
      return finish(GAME_OVER_TEXT, false, [score]);
    }
    showLock();
    drawPiece();
    showStatus();
    if (fast) {
      fast = false;
      run();
    }
  }

  return {
    controls: CLASSIC_CONTROLS,
    endsInTaskBar: true,
    start(_, saved) {
      over = false;
      fast = !!saved && !!(saved as SavedRound)[6];
      startClassic(saved as SavedRound);
    },
    save: () => saveRound(+fast),
    draw() {
      drawPanels("Tetris", CLASSIC_LAYOUT);
      showStatus();
      if (over) return drawHollowFrame();
      drawStack();
      drawPiece();
    },
    run,
    press: steering((button) => {
      if (button <= OK && !fast) {
        fast = true;
        run();
      }
      return 0;
    }),
  };
}
