import { HAS_ARROWS, KEY_NAMES, listControls, type Option } from "espruino-arcade/game";

// Places among the settings. The size comes first.
export const ROWS = 0;
export const COLUMNS = 1;

export const SIDE_CHOICES = 4;
export const SIZE_OPTIONS: Option[] = ["Rows", "Columns"].map((label) => ({
  label,
  choices: "3,4,5,6",
  initial: 1,
}));

export const CONTROLS = listControls(
  !HAS_ARROWS
    ? [
        ["Tap a tile", "Slide"],
        ["Drag Undo", "Redo"],
        ["Peek", "The goal"],
        ["Undo", "Take back"],
        ["Hint", "Next move"],
      ]
    : [
        [KEY_NAMES.arrows, "Slide"],
        [KEY_NAMES.ok, "Hold to peek"],
        [KEY_NAMES.x, "Undo"],
        [KEY_NAMES.y, "Hint"],
        ...(KEY_NAMES.more ? [[KEY_NAMES.more, "Redo"] as [string, string]] : []),
      ],
);
