// What Modern shows around the well: its figures and its previews.
import { drawScene, quickFill, formatTime, LARGE, MONO, playTime } from "espruino-arcade/game";
import { drawPreviewTiles, lines, queue, score, showValue } from "../../shared/tetris";
import { LINES_VALUE, SCORE_VALUE } from "../../shared/tetris/view/places.const";
import { FIRST_PREVIEW } from "../../shared/tetris/view/skins.const";
import { isRace, linesLeft, mode } from "../rules/mode";
import { held } from "../rules/modern";
import { level } from "../rules/modern-score";
import { PREVIEWS } from "../rules/modes.const";
import { BACKDROP, GAUGE_COLOUR } from "./colours.const";
import {
  CAPTIONS,
  GAUGE_HEIGHT,
  GAUGE_WIDTH,
  GAUGE_X,
  GAUGE_Y,
  HAS_TITLE,
  HOLD_X,
  HOLD_Y,
  LEVEL_VALUE,
  NEXT_X,
  NEXT_Y,
  PREVIEW_PITCH,
  SHORTENS_SCORE,
} from "./layout.const";

const NEW_ROW = 10;

export const showScore = (): void =>
  showValue(
    SCORE_VALUE,
    isRace ? formatTime(playTime()) : SHORTENS_SCORE && score >= 1e6 ? ((score / 1000) | 0) + "k" : score,
  );

/** How many pixels of the gauge are filled on the screen. */
let gaugeShown: number;

/** It fills on the way to the mode's end, or in a Marathon to the next ten lines. */
function showGauge(): void {
  const share = mode.goalLines
    ? 1 - linesLeft() / mode.goalLines
    : mode.limitMs
      ? playTime() / mode.limitMs
      : (lines % 10) / 10;
  const width = (GAUGE_WIDTH * Math.max(0, Math.min(1, share))) | 0;
  if (width > gaugeShown) quickFill(GAUGE_X, GAUGE_Y, width, GAUGE_HEIGHT, GAUGE_COLOUR);
  if (width < gaugeShown) quickFill(GAUGE_X + width, GAUGE_Y, gaugeShown - width, GAUGE_HEIGHT, BACKDROP);
  gaugeShown = width;
}

export function showFigures(): void {
  showScore();
  // The time left is rounded to the nearest second, because the timer that shows it may be a little early or late.
  showValue(
    LINES_VALUE,
    isRace ? linesLeft() : mode.limitMs ? formatTime(Math.max(0, mode.limitMs - playTime()) + 500) : lines,
  );
  showValue(LEVEL_VALUE, level());
  if (LARGE) showGauge();
}

export function drawFigures(): void {
  const captions = HAS_TITLE ? CAPTIONS.replace("Marathon", mode.name) : CAPTIONS;
  drawScene(
    isRace
      ? captions.replace("Score", "Time").replace("Lines", "To go")
      : mode.limitMs
        ? captions.replace("Lines", "Time")
        : captions,
  );
  if (LARGE) gaugeShown = 0;
  showFigures();
}

/** A mono screen takes them all in one call, as rows of one tile each. @hot */
export function showQueue(): void {
  if (MONO)
    drawPreviewTiles(
      [
        FIRST_PREVIEW + (queue[0] >> 2),
        NEW_ROW,
        FIRST_PREVIEW + (queue[1] >> 2),
        NEW_ROW,
        FIRST_PREVIEW + (queue[2] >> 2),
        NEW_ROW,
        FIRST_PREVIEW + (queue[3] >> 2),
        NEW_ROW,
        FIRST_PREVIEW + (queue[4] >> 2),
      ],
      NEXT_X,
      NEXT_Y,
    );
  else
    for (let place = 0; place < PREVIEWS; place++)
      drawPreviewTiles([FIRST_PREVIEW + (queue[place] >> 2)], NEXT_X, NEXT_Y + place * PREVIEW_PITCH);
}

/** NOTHING_HELD picks the blank tile before FIRST_PREVIEW. */
export function showHeld(): void {
  drawPreviewTiles([FIRST_PREVIEW + (held >> 2)], HOLD_X, HOLD_Y);
}
