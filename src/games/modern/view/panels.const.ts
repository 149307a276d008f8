// Where Modern's panels lie on a colour screen. The held piece and the figures are left of the well, and the next
// pieces and the words about a clear are right of it. A tall screen has them all in one column.
import { BLACK, HAS_FRAME, HEIGHT, LARGE, THEME, TOUCH, WHITE, WIDTH } from "espruino-arcade/game";
import type { Area, Box, Part } from "espruino-arcade/game";
import { filled } from "../../shared/tetris/view/places.const";
import { PREVIEWS } from "../rules/modes.const";
import { BACKDROP, CALLOUT_INK, CAPTION_INK, PANEL_EDGE } from "./colours.const";
import type { Panels } from "./layout.const";
import { GAP, IS_TALL, LEAST_PANEL, WALL, WELL_HEIGHT, WELL_WIDTH, WELL_X, WELL_Y } from "./well.const";

const WIDEST_PANEL = LARGE ? 88 : 68;
const HEADER = LARGE ? 13 : 10;
const SPACE = LARGE ? 6 : 2;

const top = IS_TALL && !LARGE ? GAP + 1 : Math.max(0, WELL_Y - WALL);
const bottom = HAS_FRAME || IS_TALL ? HEIGHT - top : WELL_Y + WELL_HEIGHT + WALL;
const rightX = WELL_X + WELL_WIDTH + WALL + GAP;
const rightWidth = Math.min(WIDEST_PANEL, WIDTH - rightX - (LARGE ? GAP : 0));
const leftWidth = IS_TALL ? rightWidth : Math.min(WIDEST_PANEL, WELL_X - WALL - 2 * GAP);
const leftX = IS_TALL ? rightX : WELL_X - WALL - GAP - leftWidth;

/** In one column, the held piece stands beside the next ones if there is room. */
const isHoldBeside = IS_TALL && rightWidth >= LEAST_PANEL + 8;
const pieceWidth = isHoldBeside ? (rightWidth - 2) >> 1 : Math.min(rightWidth, LARGE ? 50 : 44);
const previewCell = Math.min(
  LARGE ? 8 : HEIGHT > 135 && !IS_TALL ? 7 : 5,
  (pieceWidth - (LARGE ? 6 : 2)) >> 2,
);
const pitch = 2 * previewCell + (LARGE ? 10 : previewCell > 5 ? 6 : 4);
const pieceHeight = (count: number): number => HEADER + count * pitch + 3;
const below = ([, y, , height]: Area): number => y + height + SPACE;

function piecePanels(): [hold: Area, next: Area] {
  const reach = rightX + (IS_TALL ? rightWidth : pieceWidth);
  const y = LARGE && TOUCH && reach > WIDTH - THEME.pauseWidth ? THEME.titleHeight + 2 : top;
  const next = (from: number): Area => [rightX, from, pieceWidth, pieceHeight(PREVIEWS)];
  if (isHoldBeside) return [[reach - pieceWidth, y, pieceWidth, pieceHeight(1)], next(y)];
  const width = LARGE ? pieceWidth : leftWidth;
  const hold: Area = [leftX + leftWidth - width, top, width, pieceHeight(1)];
  return [hold, next(IS_TALL ? below(hold) : y)];
}

const framed = ([x, y, width, height]: Area, header = 1): Part[] => [
  [x, y, width, height, PANEL_EDGE],
  [x + 1, y + header, width - 2, height - header - 1, BLACK],
];
const heading = ([x, y, width]: Area): Box => [x, y + ((HEADER - 7) >> 1), width, 8, PANEL_EDGE, WHITE, 1];
const firstPreview = ([x, y, width]: Area): [number, number] => [
  x + (width >> 1) - 2 * previewCell,
  y + HEADER + 1 + (pitch >> 1) - previewCell,
];

export function colourPanels(): Panels {
  const [hold, next] = piecePanels();
  const hasWordsRight = !IS_TALL && rightWidth >= LEAST_PANEL;
  const wordScale = LARGE && rightWidth > 72 ? 2 : 1;
  const wordPitch = 9 * wordScale;
  const figuresY = below(IS_TALL ? next : hold);
  const floor = WELL_Y + WELL_HEIGHT + WALL;
  const hasWordsUnder = IS_TALL && HEIGHT - floor > 2 * wordPitch;
  const room = bottom - figuresY - (hasWordsRight || hasWordsUnder ? 0 : 2 * wordPitch + 1);

  // The panel's heading names the mode. A large screen also has a gauge of the lines.
  const gaugeRoom = LARGE ? 10 : 0;
  const header = room >= HEADER + 62 ? HEADER : 1;
  const figurePitch = Math.min(LARGE ? 40 : 34, Math.floor((room - header - gaugeRoom - 2) / 3));
  const scale = figurePitch >= 27 ? 2 : 1;
  const height = header + 3 * figurePitch + gaugeRoom + 2;
  const figures: Area = [leftX, IS_TALL || !hasWordsRight ? figuresY : bottom - height, leftWidth, height];
  const spare = figurePitch - 8 - 8 * scale;
  const captionY = (place: number): number => figures[1] + header + 1 + place * figurePitch + (spare >> 1);
  const line = (y: number, ink: number, size: number): Box => [
    leftX + 1,
    y,
    leftWidth - 2,
    8 * size,
    BLACK,
    ink,
    size,
  ];
  const places = [0, 1, 2];

  const [wordsX, wordsY, wordsWidth] = hasWordsRight
    ? [rightX, ((below(next) + bottom) >> 1) - wordPitch, rightWidth]
    : hasWordsUnder
      ? [WELL_X, ((floor + HEIGHT) >> 1) - wordPitch, WELL_WIDTH]
      : [leftX, below(figures) - 1, leftWidth];
  return {
    parts: [...framed(hold, HEADER), ...framed(next, HEADER), ...framed(figures, header)],
    hold: [heading(hold), ...firstPreview(hold)],
    next: [heading(next), ...firstPreview(next)],
    previewCell,
    pitch,
    title: header > 1 ? heading(figures) : undefined,
    captions: places.map((place) => line(captionY(place), CAPTION_INK, 1)),
    figures: places.map((place) => line(captionY(place) + 8 + Math.min(3, (spare + 1) >> 1), WHITE, scale)),
    callouts: [0, 1].map((row): Box => [
      wordsX,
      wordsY + row * wordPitch,
      wordsWidth,
      8 * wordScale,
      BACKDROP,
      row ? WHITE : CALLOUT_INK,
      wordScale,
    ]),
    gauge: [leftX + 7, figures[1] + height - gaugeRoom - 1, leftWidth - 14, 4],
    blanks: [filled([leftX + 1, figures[1] + header, leftWidth - 2, height - header - 1], BLACK)],
  };
}
