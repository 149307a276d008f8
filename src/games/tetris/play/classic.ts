import { DOWN, quickLabel, LARGE, NO_REPEAT, OK, TOUCH, type Finish, type Game } from "espruino-arcade/game";
import { CLASSIC_TICK_MS, FAST_TICK_MS, lockClassic, startClassic } from "../rules/classic";
import { clearedRows } from "../rules/piece";
import { lines, queue, saveRound, score } from "../rules/round";
import { CLASSIC_LAYOUT, GAME_OVER_BOX, GAME_OVER_TEXT } from "../view/layout.const";
import { LINES_VALUE, SCORE_VALUE, WELL_X, WELL_Y } from "../view/places.const";
import { drawPanels, showClassicPreview, showValue } from "../view/panels";
import { drawPiece, showLocked } from "../view/piece-view";
import { CELL } from "../view/shapes.const";
import { CLASSIC_SKIN } from "../view/skins.const";
import { drawCells, drawCollapse, drawPile } from "../view/pile-view";
import {
  afterLock,
  falling,
  letGo,
  openView,
  restartGravity,
  resumeGravity,
  standing,
  steering,
} from "./common";
import { CLASSIC_CONTROLS, STEERING_CONTROLS } from "./controls.const";
import { gestures } from "./gestures";

export function classic(finish: Finish): Game {
  let fast: boolean;
  let over: boolean;

  /** At the end of a game, the well shows only a frame of cells, as in the original. */
  function drawHollowFrame(): void {
    for (let row = 0; row < 20; row++)
      drawCells(E.toUint8Array(row % 19 ? "1000000001" : "1111111111"), WELL_X, WELL_Y + row * CELL);
    if (LARGE) quickLabel(GAME_OVER_BOX, GAME_OVER_TEXT);
  }

  function showStatus(): void {
    showValue(SCORE_VALUE, score);
    showValue(LINES_VALUE, lines);
    showClassicPreview(queue[0]);
  }

  function setFast(on: boolean): void {
    if (fast === on) return;
    fast = on;
    restartGravity(fast ? FAST_TICK_MS : CLASSIC_TICK_MS, falling(land));
  }

  function land(): void {
    showLocked(0);
    if ((over = !lockClassic())) {
      letGo();
      drawHollowFrame();
      return finish(GAME_OVER_TEXT, false, { score });
    }
    if (clearedRows.length) drawCollapse();
    drawPiece();
    showStatus();
    afterLock();
    setFast(false);
  }

  const game: Game = {
    controls: STEERING_CONTROLS + CLASSIC_CONTROLS,
    isBrisk: true,
    start(_, saved) {
      over = false;
      fast = startClassic(saved);
    },
    save: () => saveRound(+fast),
    standing,
    draw() {
      drawPanels();
      showStatus();
      if (over) return drawHollowFrame();
      drawPile();
      drawPiece();
    },
    run: () => resumeGravity(fast ? FAST_TICK_MS : CLASSIC_TICK_MS, falling(land)),
    press: steering((button) => {
      if (button === DOWN || button === OK) setFast(true);
      return NO_REPEAT;
    }),
  };
  openView(CLASSIC_LAYOUT(), CLASSIC_SKIN());
  if (LARGE) game.title = "Tetris";
  if (TOUCH) game.touch = gestures(false, false);
  return game;
}
