import { forScreen, KEY_NAMES as KEYS, listControls, TOUCH } from "../../../platform/device.const";
import type { Option } from "../../../platform/game";

export type Level = [columns: number, rows: number, kinds: number, seconds: number];

// Places in a level.
export const [LEVEL_COLUMNS, LEVEL_ROWS, LEVEL_KINDS, LEVEL_SECONDS] = [0, 1, 2, 3];

/**
 * The levels Easy, Normal and Hard. A save only fits the sizes that it was made with, so each of these lists
 * has save slots of its own.
 */
export const LEVELS = forScreen<Level[]>({
  large: TOUCH
    ? [
        [8, 5, 6, 180],
        [10, 7, 8, 210],
        [10, 7, 18, 180],
      ]
    : [
        [10, 8, 6, 420],
        [14, 14, 8, 720],
        [14, 14, 20, 660],
      ],
  square: [
    [4, 4, 4, 90],
    [6, 5, 8, 90],
    [6, 5, 15, 60],
  ],
  mono: [
    [6, 4, 5, 180],
    [10, 6, 8, 300],
    [10, 6, 12, 240],
  ],
});

export const LEVEL_NAMES = ["Easy", "Normal", "Hard"];
export const OPTIONS: Option[] = [{ label: "Difficulty", choices: LEVEL_NAMES.join(), initial: 1 }];

export const CONTROLS = listControls(
  TOUCH
    ? [
        ["Tap a tile", "Select"],
        ["Tap its twin", "Link"],
        ["Hint", "Costs 10 s"],
      ]
    : [
        [KEYS.arrows, "Move"],
        [KEYS.ok, "Select"],
        [KEYS.x, "Next twin"],
        [KEYS.y, "Hint"],
      ],
);
