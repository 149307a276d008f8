import { MONO, type Option } from "espruino-arcade/game";
import { COLOUR_NAMES } from "./colours.const";

// Places among the settings, after the size, on a screen where the player chooses the colours.
export const BACKGROUND = 2;
export const TILE = 3;
export const TEXT = 4;
/** Any other screen has only this. */
export const DARK_TILES = 2;

const colourOption = (label: string, initial: string): Option => ({
  label,
  choices: COLOUR_NAMES,
  initial: COLOUR_NAMES.split(",").indexOf(initial),
  isComfort: true,
});

/** With only two colours, the tiles' colour decides the rest: the background and the text take the other one. */
export const CHOOSES_COLOURS = !MONO;
export const COLOUR_OPTIONS: Option[] = CHOOSES_COLOURS
  ? [colourOption("Background", "Black"), colourOption("Tiles", "Yellow"), colourOption("Text", "Black")]
  : [{ label: "Tiles", choices: "Light,Dark", initial: 0, isComfort: true }];
