import { rgb } from "../../platform/colour";
import {
  BLACK,
  FULL_WIDTH,
  hasButton,
  HEIGHT,
  LARGE,
  MONO,
  NARROW,
  WHITE,
  WIDTH,
} from "../../platform/device.const";
import type { Box } from "../../platform/screen";

const margin = LARGE ? 8 : WIDTH > 128 ? 4 : 2;
/** The lamps stand in rows of this many, under the heading and the swatches. */
const lampsAcross = NARROW ? 2 : 4;
const rowHeight = Math.floor((HEIGHT - margin) / (2 + 8 / lampsAcross)) - margin;
const scale = FULL_WIDTH ? 2 : 1;
const lampCell = (button: number, paper: number, ink: number): Box =>
  cell(button % lampsAcross, lampsAcross, 2 + Math.floor(button / lampsAcross), paper, ink);

function cell(column: number, columns: number, row: number, paper: number, ink: number): Box {
  const step = Math.floor((WIDTH - margin) / columns);
  return [
    margin + column * step,
    margin + row * (rowHeight + margin),
    step - margin,
    rowHeight,
    paper,
    ink,
    scale,
  ];
}

/** Each swatch is named, so that swapped or inverted colours show. */
const swatches: [string, number, number][] = MONO
  ? [
      ["Set", WHITE, BLACK],
      ["Clear", BLACK, WHITE],
    ]
  : [
      ["Red", rgb(255, 0, 0), WHITE],
      ["Green", rgb(0, 255, 0), BLACK],
      ["Blue", rgb(0, 0, 255), WHITE],
      ["White", WHITE, BLACK],
    ];

export const PATTERN: [Box, string][] = swatches
  .map(([name, paper, ink], index): [Box, string] => [cell(index, swatches.length, 1, paper, ink), name])
  .concat([[cell(0, 1, 0, BLACK, WHITE), NARROW ? "Top" : "Top: hardware check"]]);

/** By button. A button that the board lacks has no name. */
export const LAMPS = ["Left", "Right", "Up", "Down", "OK", "Menu", "X", "Y"].map(
  (name, button): [Box, Box, string] => [
    lampCell(button, BLACK, WHITE),
    lampCell(button, WHITE, BLACK),
    hasButton(name.toLowerCase()) ? name : "",
  ],
);
