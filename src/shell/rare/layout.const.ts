// The sizes of the keypad, and of the card that ends a game.
import { forColours, rgb } from "../../platform/colour";
import { HEIGHT, LARGE, MONO, NARROW, TOUCH, WHITE, WIDTH } from "../../platform/device.const";
import { ARROWS } from "../../platform/font.const";
import { FACE, LINE_HEIGHT } from "../../platform/theme.const";

export const RUB_OUT = ARROWS[0];
/** Each keypad has four rows. A key whose label is a word empties the text. */
export const LETTER_KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ.".split("").concat(RUB_OUT).join(" ");
export const DIGIT_KEYS = `1 2 3 4 5 6 7 8 9 Any 0 ${RUB_OUT}`;
export const KEY_ROWS = 4;
/** The text has a row above the keys, and Done has one below them. */
export const KEY_HEIGHT = Math.floor(HEIGHT / (KEY_ROWS + 2));
/** The space round a key. */
export const KEY_GAP = MONO ? 0 : LARGE ? 2 : 1;
export const KEY_FACE = forColours({ full: WHITE, eight: rgb(255, 255, 0), mono: FACE });

export const CARD_WIDTH = LARGE ? 236 : WIDTH;
export const CARD_X = (WIDTH - CARD_WIDTH) >> 1;
export const CARD_SCALE = LARGE ? 2 : 1;
export const CARD_LINE = NARROW ? LINE_HEIGHT : MONO ? 10 : LARGE || TOUCH ? 24 : 16;
export const CARD_HEADING = NARROW ? 3 * LINE_HEIGHT : MONO ? 11 : CARD_LINE + 2;
export const CARD_KEY = NARROW ? LINE_HEIGHT : CARD_LINE + (MONO ? 2 : 6);
