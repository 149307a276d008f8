import { BLACK, forScreen, HEIGHT, LARGE, MONO, rgb, WHITE, WIDTH } from "../../../platform/device.const";
import { textWidth } from "../../../platform/font.const";
import { madeOnCall } from "../../../platform/pack.const";
import { caption, outline, packScene, type Hole } from "../../../platform/scene.const";
import type { Area, Box, Part } from "../../../platform/screen";
import { BODY } from "../../../platform/theme.const";
import { TOP_ROW } from "../rules/well.const";
import { CELL } from "./shapes.const";
import { BIG_CELL } from "./skins.const";

/** On the smaller screens the well starts at the top edge, which hides a piece that is still above it. */
export const { WELL_X, WELL_Y } = forScreen({
  large: { WELL_X: 80, WELL_Y: 30 },
  square: { WELL_X: 50, WELL_Y: 0 },
  mono: { WELL_X: 50, WELL_Y: 0 },
});
export const WELL_WIDTH = 10 * CELL;
const WELL_HEIGHT = 20 * CELL;
const WELL: Hole = [WELL_X, WELL_Y, WELL_WIDTH, WELL_HEIGHT];

/**
 * Where cell 0 of the well would be on the screen. That cell is part of the wall, far above the visible rows.
 */
export const ORIGIN_X = WELL_X - CELL;
export const ORIGIN_Y = WELL_Y - TOP_ROW * CELL;

// The places of a layout's values. A rule set has only the first few.
export const SCORE_VALUE = 0;
export const LINES_VALUE = 1;
export const LEVEL_VALUE = 2;
/** Two lines about the last clear. */
export const CALLOUT_VALUE = 3;
export const BONUS_VALUE = 4;

export interface Layout {
  /** What stands around the well, and never changes. */
  scene: string;
  values: Box[];
  /** The top left corners of the previews: first those of the next pieces, then that of the held one. */
  previewXs: number[];
  previewYs: number[];
}

const layout = (parts: (Part | Hole)[], values: Box[], previews: Area[]): (() => Layout) =>
  madeOnCall({
    scene: packScene(parts.concat([WELL])),
    values,
    previewXs: previews.map(([x]) => x),
    previewYs: previews.map(([, y]) => y),
  });

const filled = ([x, y, width, height]: Area, colour: number): Part => [x, y, width, height, colour];

const captionOver = (
  [x, y, width]: Area | Box,
  text: string,
  ink: number,
  above: number,
  paper = BLACK,
): Part => caption([x, y - above, width, 8, paper, ink, 1], text);

/** A preview of four cells by two, in the middle of an area. */
const previewIn = ([x, y, width, height]: Area, cell: number): Area => [
  x + (width >> 1) - 2 * cell,
  y + (height >> 1) - cell,
  4 * cell,
  2 * cell,
];

/** The original's window, to the pixel. */
function classicWindow(): () => Layout {
  const next: Area = [223, 121, 36, 36];
  const score: Area = [206, 181, 72, 18];
  const parts = [
    filled(BODY, rgb(128, 128, 128)),
    outline(WELL, WHITE),
    outline(next, WHITE),
    outline(score, rgb(0, 0, 255)),
    filled(score, WHITE),
  ];
  return layout(parts, [[206, 184, 70, 8, WHITE, rgb(0, 120, 0), 1]], [next]);
}

function silverWindow(): () => Layout {
  const body = rgb(48, 80, 128);
  const next: Area = [214, 62, 60, 48];
  const score: Area = [204, 150, 80, 26];
  const parts = [
    filled(BODY, body),
    ...[WELL, next, score].map((area) => outline(area, rgb(192, 192, 192))),
    filled(next, BLACK),
    filled(score, BLACK),
    captionOver(next, "Next", WHITE, 13, body),
    captionOver(score, "Rows", WHITE, 13, body),
  ];
  return layout(parts, [[204, 156, 80, 16, BLACK, WHITE, 2]], [previewIn(next, CELL)]);
}

function modernWindow(): () => Layout {
  const body = rgb(24, 28, 48);
  const next: Area = [180, 46, 46, 84];
  const hold: Area = [24, 46, 46, 28];
  const values = [0, 1, 2].map((place): Box => [232, 47 + place * 38, 86, 16, body, WHITE, 2]);
  const callouts = [0, 1].map((line): Box => [176, 166 + line * 22, 142, 16, body, rgb(248, 216, 0), 2]);
  const names = ["Hold", "Next", "Score", "Lines", "Level"];
  const parts = [
    filled(BODY, body),
    ...[WELL, hold, next].map((area) => outline(area, rgb(88, 104, 160))),
    filled(next, BLACK),
    filled(hold, BLACK),
    ...[hold, next, ...values].map((area, index) =>
      captionOver(area, names[index], rgb(168, 184, 224), 12, body),
    ),
  ];
  const nexts = [0, 1, 2].map((place): Area => [180, 46 + place * 28, 46, 28]);
  const previews = nexts.concat([hold]).map((area) => previewIn(area, CELL));
  return layout(parts, values.concat(callouts), previews);
}

// The smaller screens have numbers on the left, and pieces on the right.
const CAPTION_INK = MONO ? WHITE : rgb(0, 255, 255);
const RIGHT_X = WELL_X + WELL_WIDTH + 3;
const RIGHT_WIDTH = WIDTH - RIGHT_X;
const CAPTION_ABOVE = MONO ? 9 : 12;

function leftPanel(names: string[]): { parts: Part[]; values: Box[] } {
  const gap = MONO ? 1 : 0;
  const values = names.map((_, place): Box => {
    if (MONO) return [0, names.length > 2 ? 10 + place * 22 : 14 + place * 28, 48, 8, BLACK, WHITE, 1];
    return [0, 20 + place * 40, 48, 16, BLACK, WHITE, 2];
  });
  const parts: Part[] = [
    [0, 0, WIDTH, HEIGHT, BLACK],
    [WELL_X - 2, 0, WELL_WIDTH + 4, WELL_HEIGHT + 2, WHITE],
    [WELL_X - gap, 0, WELL_WIDTH + 2 * gap, WELL_HEIGHT + gap, BLACK],
    ...values.map((box, place) => captionOver(box, names[place], CAPTION_INK, CAPTION_ABOVE)),
  ];
  return { parts, values };
}

function onePreview(names: string[], rows: number): () => Layout {
  const { parts, values } = leftPanel(names);
  const next: Area = [
    RIGHT_X + (RIGHT_WIDTH >> 1) - 2 * BIG_CELL,
    MONO ? 17 : 20,
    4 * BIG_CELL,
    rows * BIG_CELL,
  ];
  return layout(parts.concat([captionOver(next, "Next", CAPTION_INK, 12)]), values, [next]);
}

function modernPanels(): () => Layout {
  const { parts, values } = leftPanel(["Score", "Lines", "Level"]);
  const nexts = [0, 1, 2].map((place): Area =>
    MONO ? [RIGHT_X, 10 + place * 9, 22, 9] : [RIGHT_X, 20 + place * 24, RIGHT_WIDTH, 24],
  );
  const hold: Area = MONO ? [RIGHT_X + 23, 10, 22, 9] : [RIGHT_X, 120, RIGHT_WIDTH, 24];
  const callouts = [0, 1].map((line): Box =>
    MONO
      ? [RIGHT_X, 44 + line * 10, RIGHT_WIDTH, 8, BLACK, WHITE, 1]
      : [line * 88, 166, 88, 8, BLACK, rgb(255, 255, 0), 1],
  );
  const captions = [nexts[0], hold].map((area, index) =>
    captionOver(area, index ? "Hold" : "Next", CAPTION_INK, CAPTION_ABOVE),
  );
  const previews = nexts.concat([hold]).map((area) => previewIn(area, CELL));
  return layout(parts.concat(captions), values.concat(callouts), previews);
}

export const CLASSIC_LAYOUT = LARGE ? classicWindow() : onePreview(["Score", "Lines"], 4);
export const SILVER_LAYOUT = LARGE ? silverWindow() : onePreview(["Rows"], 2);
export const MODERN_LAYOUT = LARGE ? modernWindow() : modernPanels();

export const GAME_OVER_TEXT = "Game Over!";
export const GAME_OVER_BOX: Box = [96, 110, textWidth(GAME_OVER_TEXT), 8, BLACK, rgb(255, 0, 0), 1];
