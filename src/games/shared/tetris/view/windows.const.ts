// The layouts of the 320x240 screen.
import { BLACK, BODY, rgb, WHITE, type Area, type Part } from "espruino-arcade/game";
import { captionOver, filled, plan, previewIn, WELL, type Plan } from "./places.const";
import { CELL } from "./shapes.const";

/** Painted under an area, it shows as a line around it. */
const outline = ([x, y, width, height]: Area, colour: number): Part => [
  x - 1,
  y - 1,
  width + 2,
  height + 2,
  colour,
];

/** The original's window, to the pixel. */
export function classicWindow(): Plan {
  const next: Area = [223, 121, 36, 36];
  const score: Area = [206, 181, 72, 18];
  const parts = [
    filled(BODY, rgb(128, 128, 128)),
    outline(WELL, WHITE),
    outline(next, WHITE),
    outline(score, rgb(0, 0, 255)),
    filled(score, WHITE),
  ];
  return plan(parts, [[206, 184, 70, 8, WHITE, rgb(0, 120, 0), 1]], next);
}

export function silverWindow(): Plan {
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
  return plan(parts, [[204, 156, 80, 16, BLACK, WHITE, 2]], previewIn(next, CELL));
}
