import {
  BLACK,
  bytesOf,
  DOWN,
  quickFill,
  HAS_FRAME,
  LARGE,
  NO_REPEAT,
  OK,
  playTune,
  TOUCH,
  type Finish,
  type Game,
} from "espruino-arcade/game";
import {
  clearedRows,
  drawCollapse,
  drawPanels,
  drawPiece,
  drawPile,
  drawPreviewTiles,
  dropDistance,
  falling,
  gestures,
  letGo,
  move,
  openView,
  queue,
  restartGravity,
  resumeGravity,
  saveRound,
  score,
  showFall,
  showLocked,
  showValue,
  steering,
} from "../shared/tetris";
import { DROP_TUNE, LOCK_TUNES } from "../shared/tetris/play/tunes.const";
import { STRIDE } from "../shared/tetris/rules/pieces.const";
import {
  GAME_OVER_TEXT,
  SILVER_LAYOUT,
  SILVER_NEXT_X,
  SILVER_NEXT_Y,
} from "../shared/tetris/view/layout.const";
import { SCORE_VALUE } from "../shared/tetris/view/places.const";
import { CELL, PREVIEW_CELL } from "../shared/tetris/view/shapes.const";
import { FIRST_PREVIEW, SILVER_NEXT_ROWS, SILVER_SKIN } from "../shared/tetris/view/skins.const";
import { CONTROLS } from "./controls.const";
import { lockSilver, SILVER_TICK_MS, startSilver } from "./rules";

const DOWN_DELAY = 120;

function drawNextCells(rows: string[]): void {
  const x = SILVER_NEXT_X + (((4 - rows[0].length) * PREVIEW_CELL) >> 1);
  const y = SILVER_NEXT_Y + (((2 - rows.length) * PREVIEW_CELL) >> 1);
  quickFill(SILVER_NEXT_X, SILVER_NEXT_Y, 4 * PREVIEW_CELL, 2 * PREVIEW_CELL, BLACK);
  rows.forEach((row, index) => drawPreviewTiles(bytesOf(row), x, y + index * PREVIEW_CELL));
}

/** @hot */
const showNext = (): void =>
  HAS_FRAME
    ? drawPreviewTiles([FIRST_PREVIEW + (queue[0] >> 2)], SILVER_NEXT_X, SILVER_NEXT_Y)
    : drawNextCells(SILVER_NEXT_ROWS()[queue[0] >> 2]);

export default function openSilver(finish: Finish): Game {
  /** @hot */
  function land(): void {
    showLocked(0);
    const goesOn = lockSilver();
    if (clearedRows.length) {
      drawCollapse();
      showValue(SCORE_VALUE, score);
    }
    if (goesOn) move(STRIDE);
    else finish(GAME_OVER_TEXT, false, { score });
    drawPiece();
    showNext();
    letGo();
    playTune(LOCK_TUNES[clearedRows.length]);
  }

  /**
   * A drop restarts gravity only if it moves the piece. Otherwise repeated drops could keep it from ever
   * locking.
   */
  function lower(button: number): number {
    const rows = button === OK ? dropDistance() : 1;
    if ((button === DOWN || button === OK) && rows && move(rows * STRIDE)) {
      showFall(rows * CELL);
      if (button === OK) {
        restartGravity(SILVER_TICK_MS, falling(land));
        playTune(DROP_TUNE);
      }
    }
    return button === DOWN ? DOWN_DELAY : NO_REPEAT;
  }

  const game: Game = {
    controls: CONTROLS,
    start: (_, saved) => startSilver(saved),
    save: () => saveRound(0),
    standing: () => ({ figure: "Score " + score, score }),
    draw() {
      drawPanels();
      showValue(SCORE_VALUE, score);
      showNext();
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
