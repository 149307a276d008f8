// The layouts of the 320x240 screen.
import { BLACK, BODY, rgb, WHITE, type Area, type Box, type Part } from "espruino-arcade/game";
import { captionOver, filled, layout, previewIn, WELL, type Layout } from "./places.const";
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
export function classicWindow(): () => Layout {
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

export function silverWindow(): () => Layout {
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

export function modernWindow(): () => Layout {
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
