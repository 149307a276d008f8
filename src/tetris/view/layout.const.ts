import { BLACK, forScreen, LARGE, MONO, PANE_IS_SCREEN, rgb, WHITE } from "../../platform/device.const";
import { textWidth } from "../../platform/font.const";
import type { Box } from "../../platform/screen";
import { TOP_ROW } from "../rules/well.const";
import { CELL } from "./sprites.const";

/** On the smaller screens the well starts at the top edge, which hides a piece that is still above it. */
export const { WELL_X, WELL_Y } = forScreen({
  large: { WELL_X: 80, WELL_Y: 30 },
  square: { WELL_X: 50, WELL_Y: 0 },
  mono: { WELL_X: 49, WELL_Y: 0 },
});
export const WELL_WIDTH = 10 * CELL;
export const WELL_HEIGHT = 20 * CELL;

/** Where the pane has the corner of the well's first cell, which is a wall far above the screen. */
export const ORIGIN_X = (PANE_IS_SCREEN ? WELL_X : 0) - CELL;
export const ORIGIN_Y = (PANE_IS_SCREEN ? WELL_Y : 0) - TOP_ROW * CELL;

/** What stands around the well, and never changes: a box, then its text if it has one. */
type Decor = [Box, string?];

export type Layout = [
  body: number,
  decor: Decor[],
  /** Score (or time), lines, level, and two lines for what the last clear was. */
  values: Box[],
  /** The next pieces, then the held one. A box's scale is the piece's. */
  previews: Box[],
];

const outline = ([x, y, width, height]: Box, colour: number): Decor => [
  [x - 1, y - 1, width + 2, height + 2, colour],
];
const caption = (
  [x, y, width, , paper]: Box,
  text: string,
  ink: number,
  above: number,
  on = paper,
): Decor => [[x, y - above, width, 8, on, ink], text];

const WELL: Box = [WELL_X, WELL_Y, WELL_WIDTH, WELL_HEIGHT, BLACK];

/** The original's window, to the pixel. */
function classicWindow(): Layout {
  const next: Box = [223, 121, 36, 36, BLACK];
  const score: Box = [206, 181, 72, 18, WHITE];
  const decor: Decor[] = [
    outline(WELL, WHITE),
    outline(next, WHITE),
    outline(score, rgb(0, 0, 255)),
    [score],
  ];
  return [rgb(128, 128, 128), decor, [[206, 184, 70, 8, WHITE, rgb(0, 120, 0)]], [next]];
}

function silverWindow(): Layout {
  const body = rgb(48, 80, 128);
  const silver = rgb(192, 192, 192);
  const next: Box = [214, 62, 60, 48, BLACK];
  const score: Box = [204, 150, 80, 26, BLACK, WHITE, 2];
  const frames = [WELL, next, score].map((box) => outline(box, silver));
  return [
    body,
    frames.concat([caption(next, "Next", WHITE, 13, body), caption(score, "Rows", WHITE, 13, body)]),
    [score],
    [next],
  ];
}

function modernWindow(): Layout {
  const body = rgb(24, 28, 48);
  const edge = rgb(88, 104, 160);
  const pale = rgb(168, 184, 224);
  const nexts = [0, 1, 2].map((place): Box => [180, 46 + place * 28, 46, 28, BLACK]);
  const hold: Box = [24, 46, 46, 28, BLACK];
  const values = [0, 1, 2].map((place): Box => [232, 46 + place * 38, 86, 18, body, WHITE, 2]);
  const callouts = [0, 1].map((line): Box => [176, 164 + line * 22, 142, 20, body, rgb(248, 216, 0), 2]);
  const frames = [WELL, hold, [180, 46, 46, 84, BLACK] as Box].map((box) => outline(box, edge));
  const captions = [hold, nexts[0]]
    .concat(values)
    .map((box, index) => caption(box, ["Hold", "Next", "Score", "Lines", "Level"][index], pale, 12, body));
  return [body, frames.concat(captions), values.concat(callouts), nexts.concat([hold])];
}

/** The smaller screens: numbers on the left, pieces on the right. */
function sidePanels(valueNames: string[], hasHold: boolean): Layout {
  const ink = MONO ? WHITE : rgb(0, 255, 255);
  const rightX = WELL_X + WELL_WIDTH + 3;
  const isSilver = valueNames.length === 1;
  const gap = MONO ? 1 : 0;
  const walls: Decor[] = [
    [[WELL_X - 2, 0, WELL_WIDTH + 4, WELL_HEIGHT + 2, WHITE]],
    [[WELL_X - gap, 0, WELL_WIDTH + 2 * gap, WELL_HEIGHT + gap, BLACK]],
  ];
  const values = valueNames.map((_, place): Box => {
    if (MONO) return [0, (hasHold ? 10 : 14) + place * (hasHold ? 22 : 28), 46, 8, BLACK, WHITE];
    return [0, 20 + place * 40, 47, 16, BLACK, WHITE, place || isSilver ? 2 : 1];
  });
  const captions = values.map((box, place) => caption(box, valueNames[place], ink, MONO ? 9 : 12));
  if (!hasHold) {
    const next: Box = MONO
      ? [rightX + 8, 15, 30, 26, BLACK, 0, 2]
      : [rightX + 5, 20, 32, isSilver ? 16 : 32, BLACK];
    return [BLACK, walls.concat(captions, [caption(next, "Next", ink, MONO ? 10 : 12)]), values, [next]];
  }
  const nexts = [0, 1, 2].map((place): Box =>
    MONO ? [rightX, 10 + place * 9, 23, 9, BLACK] : [rightX, 20 + place * 24, 43, 24, BLACK],
  );
  const hold: Box = MONO ? [rightX + 24, 10, 22, 9, BLACK] : [rightX, 120, 43, 24, BLACK];
  const callouts = [0, 1].map((line): Box =>
    MONO ? [rightX, 44 + line * 10, 46, 8, BLACK, WHITE] : [line * 88, 166, 88, 8, BLACK, rgb(255, 255, 0)],
  );
  const pieceCaptions = [
    caption(nexts[0], "Next", ink, MONO ? 9 : 12),
    caption(hold, "Hold", ink, MONO ? 9 : 12),
  ];
  return [BLACK, walls.concat(captions, pieceCaptions), values.concat(callouts), nexts.concat([hold])];
}

/** As JSON, which takes a fraction of the RAM until the one that is needed is parsed. */
export const CLASSIC_LAYOUT = JSON.stringify(LARGE ? classicWindow() : sidePanels(["Score", "Lines"], false));
export const SILVER_LAYOUT = JSON.stringify(LARGE ? silverWindow() : sidePanels(["Rows"], false));
/** Sprint replaces the word "Score". */
export const MODERN_LAYOUT = JSON.stringify(
  LARGE ? modernWindow() : sidePanels(["Score", "Lines", "Level"], true),
);

export const GAME_OVER_TEXT = "Game Over!";
export const GAME_OVER_BOX: Box = [96, 110, textWidth(GAME_OVER_TEXT), 8, BLACK, rgb(255, 0, 0)];
