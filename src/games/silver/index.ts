import { DOWN, LARGE, NO_REPEAT, OK, TOUCH, type Finish, type Game } from "espruino-arcade/game";
import {
  afterLock,
  clearedRows,
  drawCollapse,
  drawPanels,
  drawPiece,
  drawPile,
  dropDistance,
  falling,
  fallOne,
  gestures,
  move,
  openView,
  queue,
  restartGravity,
  resumeGravity,
  saveRound,
  score,
  showFall,
  showLocked,
  showPreview,
  showValue,
  standing,
  steering,
} from "../shared/tetris";
import { STRIDE } from "../shared/tetris/rules/pieces.const";
import { GAME_OVER_TEXT, SILVER_LAYOUT } from "../shared/tetris/view/layout.const";
import { SCORE_VALUE } from "../shared/tetris/view/places.const";
import { CELL } from "../shared/tetris/view/shapes.const";
import { SILVER_SKIN } from "../shared/tetris/view/skins.const";
import { CONTROLS } from "./controls.const";
import { lockSilver, SILVER_TICK_MS, startSilver } from "./rules";

const DOWN_DELAY = 120;

export default function openSilver(finish: Finish): Game {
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
    controls: CONTROLS,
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
  if (TOUCH) game.touch = gestures(game.press, true, false);
  return game;
}
