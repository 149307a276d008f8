import {
  bytesOf,
  DOWN,
  label,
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
  drawCells,
  drawCollapse,
  drawPanels,
  drawPiece,
  drawPile,
  drawPreviewTiles,
  falling,
  gestures,
  letGo,
  lines,
  openView,
  queue,
  restartGravity,
  resumeGravity,
  saveRound,
  score,
  showLocked,
  showValue,
  steering,
} from "../shared/tetris";
import { DROP_TUNE, LOCK_TUNES } from "../shared/tetris/play/tunes.const";
import { CELL_OFFSETS, STRIDE } from "../shared/tetris/rules/pieces.const";
import { EMPTY, FIRST_COLOUR } from "../shared/tetris/rules/well.const";
import {
  CLASSIC_LAYOUT,
  CLASSIC_NEXT_X,
  CLASSIC_NEXT_Y,
  GAME_OVER_BOX,
  GAME_OVER_TEXT,
} from "../shared/tetris/view/layout.const";
import { LINES_VALUE, SCORE_VALUE, WELL_X, WELL_Y } from "../shared/tetris/view/places.const";
import { CELL } from "../shared/tetris/view/shapes.const";
import { BIG_CELL, CLASSIC_SKIN } from "../shared/tetris/view/skins.const";
import { CONTROLS } from "./controls.const";
import { CLASSIC_TICK_MS, FAST_TICK_MS, lockClassic, startClassic } from "./rules";

/** As in the original, the piece is shown where it lies in its box of four cells by four. */
function showPreview(pose: number): void {
  const box = bytesOf({ data: EMPTY, count: 4 * STRIDE });
  for (let cell = 0; cell < 4; cell++) box[CELL_OFFSETS[pose * 4 + cell]] = FIRST_COLOUR;
  for (let row = 0; row < 4; row++)
    drawPreviewTiles(
      box.subarray(row * STRIDE, row * STRIDE + 4),
      CLASSIC_NEXT_X,
      CLASSIC_NEXT_Y + row * BIG_CELL,
    );
}

export default function openClassic(finish: Finish): Game {
  let fast: boolean;
  let over: boolean;

  /** At the end of a game, the well shows only a frame of cells, as in the original. */
  function drawHollowFrame(): void {
    for (let row = 0; row < 20; row++)
      drawCells(bytesOf(row % 19 ? "1000000001" : "1111111111"), WELL_X, WELL_Y + row * CELL);
    if (LARGE) label(GAME_OVER_BOX, GAME_OVER_TEXT);
  }

  function showStatus(): void {
    showValue(SCORE_VALUE, score);
    showValue(LINES_VALUE, lines);
    showPreview(queue[0]);
  }

  function setFast(on: boolean): void {
    if (fast === on) return;
    fast = on;
    if (fast) playTune(DROP_TUNE);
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
    letGo();
    playTune(LOCK_TUNES[clearedRows.length]);
    setFast(false);
  }

  const game: Game = {
    controls: CONTROLS,
    start(_, saved) {
      over = false;
      fast = startClassic(saved);
    },
    save: () => saveRound(+fast),
    standing: () => ({ figure: "Score " + score, score }),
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
  if (TOUCH) game.touch = gestures(game.press, false, false);
  return game;
}
