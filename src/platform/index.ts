// `espruino-arcade/game`: the one import of every game. docs/game-reference.md describes it.

// The game, as the shell sees it.
export type { Finish, Game, Result, Saved, Standing } from "./game";
export type { Description, Option, Settings } from "./description";
export { demand, list, MOST, text, whole, wholes } from "./checks";

// The screen.
export { BLACK, HEIGHT, LARGE, MONO, WHITE, WIDTH } from "./device.const";
export { BODY } from "./theme.const";
export { forColours, rgb } from "./colour";
export { drawSprite, fill, label, paint } from "./clipped";
export { enlarge, makeSprite, spriteHeight, spriteWidth, type Sprite } from "./sprite";
export { formatTime, type Area, type Box } from "./screen";
export { listControls, textWidth } from "./words";

// Buttons and touch.
export { DOWN, LEFT, NO_REPEAT, OK, REPEAT_DELAY, RIGHT, UP, X, Y } from "./buttons";
export { HAS_ARROWS, KEY_NAMES, TOUCH } from "./device.const";
export { TOUCH_DOWN, TOUCH_MOVE, TOUCH_UP } from "./touch";

// Time, sound and chance.
export { everySecond } from "./beats";
export { after, cancel, every, playTime } from "./clock";
export { GAME_TIMER_A, GAME_TIMER_B, GAME_TIMER_C, GAME_TIMER_D } from "./clock";
export { CLICK_TUNE, playTune, SCORE_TUNE } from "./sound";
export { random } from "./random";
export { trace } from "#system";

// All that follows is for the games in src/games/, which need it for speed and for their likeness to the originals.
// It is no part of the promise, and may change with any release.
export * from "./tuning";
