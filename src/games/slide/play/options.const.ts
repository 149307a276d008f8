import {
  EXTRAS,
  FOUR_BUTTONS,
  HAS_ARROWS,
  KEY_NAMES,
  listControls,
  MONO,
  type Option,
} from "espruino-arcade/game";
import { COLOUR_NAMES } from "../view/colours.const";

// Places among the settings. The size comes first, and what follows it depends on the game and the screen.
export const ROWS = 0;
export const COLUMNS = 1;
// Numbers has these next, on a screen where the player chooses its colours.
export const BACKGROUND = 2;
export const TILE = 3;
export const TEXT = 4;
/** On any other screen, Numbers has only this. */
export const DARK_TILES = 2;
/** Picture has only this. */
export const NUMBERED = 2;

export const SIDE_CHOICES = 4;
export const SIZE_OPTIONS: Option[] = ["Rows", "Columns"].map((label) => ({
  label,
  choices: "3,4,5,6",
  initial: 1,
}));

const colourOption = (label: string, initial: string): Option => ({
  label,
  choices: COLOUR_NAMES,
  initial: COLOUR_NAMES.split(",").indexOf(initial),
});

/** With only two colours, the tiles' colour decides the rest: the background and the text take the other one. */
export const CHOOSES_COLOURS = !MONO;
export const COLOUR_OPTIONS: Option[] = CHOOSES_COLOURS
  ? [colourOption("Background", "Black"), colourOption("Tiles", "Yellow"), colourOption("Text", "Black")]
  : [{ label: "Tiles", choices: "Light,Dark", initial: 0 }];

/** Numbers on the tiles help with a picture whose tiles look alike, such as those of a clear sky. */
export const PICTURE_OPTIONS: Option[] = [{ label: "Numbers", choices: "Off,On", initial: 0 }];

export const CONTROLS = listControls(
  !HAS_ARROWS
    ? [
        ["Tap a tile", "Slide"],
        EXTRAS ? ["Drag Undo", "Redo"] : ["Drag it", "Slide"],
        ["Peek", "The goal"],
        ["Undo", "Take back"],
        ["Hint", "Next move"],
      ]
    : [
        [KEY_NAMES.arrows, "Slide"],
        [KEY_NAMES.ok, "Hold to peek"],
        [KEY_NAMES.x, "Undo"],
        [KEY_NAMES.y, "Hint"],
        ...(EXTRAS && !FOUR_BUTTONS ? [["Menu+Up", "Redo"] as [string, string]] : []),
      ],
);
