// The sizes of the keypad.
import { forColours, rgb } from "../../platform/colour";
import { HEIGHT, LARGE, MONO, WHITE } from "../../platform/device.const";
import { ARROWS } from "../../platform/font.const";
import { FACE } from "../../platform/theme.const";

export const RUB_OUT = ARROWS[0];
/** It shows as "Any", and empties the text. */
export const ANY_KEY = " ";
/** A character for each key, in four rows. As a list they would take much RAM. */
export const LETTER_KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ." + RUB_OUT;
export const DIGIT_KEYS = "123456789" + ANY_KEY + "0" + RUB_OUT;
export const KEY_ROWS = 4;
/** The text has a row above the keys, and Done has one below them. */
export const KEY_HEIGHT = Math.floor(HEIGHT / (KEY_ROWS + 2));
/** The space round a key. */
export const KEY_GAP = MONO ? 0 : LARGE ? 2 : 1;
export const KEY_FACE = forColours({ full: WHITE, eight: rgb(255, 255, 0), mono: FACE });
