import { HAS_ARROWS, KEY_NAMES, listControls, MONO, TOUCH, type Option } from "espruino-arcade/game";
import { cellFor, MOST_COLUMNS, MOST_ROWS } from "../view/layout.const";

export type Level = [columns: number, rows: number, kinds: number, seconds: number];

// Places in a level.
export const [LEVEL_COLUMNS, LEVEL_ROWS, LEVEL_KINDS, LEVEL_SECONDS] = [0, 1, 2, 3];

/** A save fits only the grid that it was made with. */
export const GRID = `${MOST_COLUMNS}x${MOST_ROWS}`;

/** The levels of these grids are tuned one by one. The Normal of 14x14 is the original game. */
const TUNED: Record<string, Level[] | undefined> = {
  "14x14": [
    [10, 8, 6, 420],
    [14, 14, 8, 720],
    [14, 14, 20, 660],
  ],
  "10x7": [
    [8, 5, 6, 180],
    [10, 7, 8, 210],
    [10, 7, 18, 180],
  ],
  "6x5": [
    [4, 4, 4, 90],
    [6, 5, 8, 90],
    [6, 5, 15, 60],
  ],
  "10x6": [
    [6, 4, 5, 180],
    [10, 6, 8, 300],
    [10, 6, 12, 240],
  ],
};

/** `pace` is how much longer than Normal the level allows for each tile. Times are whole half minutes. */
function levelOf(columns: number, rows: number, kinds: number, pace: number): Level {
  const secondsEach = TOUCH ? 3 : MONO ? 5 : 3.7;
  return [columns, rows, kinds, Math.round((columns * rows * secondsEach * pace) / 30) * 30];
}

/** The levels Easy, Normal and Hard. */
export const LEVELS = TUNED[GRID] ?? [
  levelOf(2 * Math.round(MOST_COLUMNS * 0.35), Math.round(MOST_ROWS * 0.62), MONO ? 5 : 6, 1.5),
  levelOf(MOST_COLUMNS, MOST_ROWS, 8, 1),
  levelOf(MOST_COLUMNS, MOST_ROWS, Math.min(MONO ? 12 : 20, (MOST_COLUMNS * MOST_ROWS) >> 2), 0.85),
];

/** Easy has fewer tiles, which grow to fill the table. The other levels have as many as fit. */
export const EASY_CELL = cellFor(LEVELS[0][LEVEL_COLUMNS], LEVELS[0][LEVEL_ROWS]);

export const LEVEL_NAMES = ["Easy", "Normal", "Hard"];
// Places among the settings.
export const [DIFFICULTY, GRAVITY, TIMER_OFF] = [0, 1, 2];
export const OPTIONS: Option[] = [
  { label: "Difficulty", choices: LEVEL_NAMES.join(), initial: 1 },
  { label: "Gravity", choices: "Off,Down", initial: 0 },
  { label: "Timer", choices: "On,Off", initial: 0 },
];

function controlsFor(isTimed: boolean): string {
  const rows: [string, string][] = HAS_ARROWS
    ? [
        [KEY_NAMES.arrows, "Move"],
        [KEY_NAMES.ok, "Select"],
        [KEY_NAMES.x, "Next twin"],
        [KEY_NAMES.y, isTimed ? "Hint: -10s" : "Hint"],
      ]
    : [
        ["Tap a tile", "Select"],
        ["Tap its twin", "Link"],
        ["Hint", isTimed ? "Costs 10 s" : "Is free"],
      ];
  if (!isTimed) rows.push(HAS_ARROWS ? [KEY_NAMES.more || "Pause menu", "Undo"] : ["Undo", "Take back"]);
  return listControls(rows);
}

export const [TIMED_CONTROLS, UNTIMED_CONTROLS] = [true, false].map(controlsFor);
