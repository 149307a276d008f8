import { BLACK, forScreen, hasButton, MONO, rgb, WHITE, WIDTH } from "../platform/device.const";
import type { Box } from "../platform/screen";

const { margin, rowHeight, scale } = forScreen({
  large: { margin: 8, rowHeight: 50, scale: 2 },
  square: { margin: 4, rowHeight: 38, scale: 1 },
  mono: { margin: 2, rowHeight: 13, scale: 1 },
});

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
  .concat([[cell(0, 1, 0, BLACK, WHITE), "Top: hardware check"]]);

/** By button. A button that the board lacks has no name. */
export const LAMPS = ["Left", "Right", "Up", "Down", "OK", "Menu", "X", "Y"].map(
  (name, button): [Box, Box, string] => [
    cell(button & 3, 4, 2 + (button >> 2), BLACK, WHITE),
    cell(button & 3, 4, 2 + (button >> 2), WHITE, BLACK),
    hasButton(name.toLowerCase()) ? name : "",
  ],
);
