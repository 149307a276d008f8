// `espruino-arcade/game`: the one import of every game. docs/game-reference.md lists each of these names.

// The game, as the shell sees it.
export type { Finish, Game, MenuAction, Result, Saved, Standing } from "./game";
export type { Description, Option, Settings } from "./description";
export { demand, list, MOST, text, whole, wholes } from "./checks";
export { loadProgress, saveProgress } from "./progress";
export { bytesOf, textOf } from "./bytes";
export { madeOnCall } from "./pack.const";

// The screen.
export { BLACK, DARK, HEIGHT, LIGHT, WHITE, WIDTH } from "./device.const";
export { EIGHT_COLOURS, HAS_FRAME, LARGE, MONO, NARROW, SENDS_ROWS } from "./device.const";
export { BODY, THEME } from "./theme.const";
export { forColours, rgb } from "./colour";
export { drawSprite, drawText, fill, label, paint, type Pen } from "./clipped";
export { formatTime, needsPaint, present, type Area, type Box } from "./screen";
export { listControls, textWidth } from "./words";
export { ARROWS } from "./font.const";

// Pictures.
export { enlarge, makeSprite, spriteHeight, spriteWidth, type Sprite } from "./sprite";
export { colourAt, cutFrames, flip, plotSprite, turn } from "./sheets.const";
export { openPicture, type Picture } from "./picture";
export { PICTURE_SIDE } from "./picture-size.const";

// A map, and the actors that move over it.
export { makeScenery, type Scenery } from "./tiles.const";
export { addActor, cellAt, drawChanges, drawStage, openStage, overlaps, removeActor, setCell } from "./stage";
export type { Actor } from "./stage";

// What the build prepares, so that the board has only to send it.
export { caption, makeScene, raised } from "./scene.const";
export { makeTiles } from "./tiles.const";
export { makeLooks, makeShapes } from "./stamps.const";
export { drawScene, openTiles, stamp, type DrawTiles, type Part, type Stamp, type Tiles } from "./screen";
export { quickFill, quickLabel } from "./screen";
export { shapeAt, slideStamp, stampOf, type Look, type Shape, type Shapes } from "./stamps";

// Buttons and touch.
export { DOWN, LEFT, NO_REPEAT, OK, REPEAT_DELAY, RIGHT, stopRepeat, UP, X, Y } from "./buttons";
export { isDown } from "./held";
export { HAS_ARROWS, KEY_NAMES, TOUCH } from "./device.const";
export { TOUCH_DOWN, TOUCH_MOVE, TOUCH_UP } from "./touch";

// Time, sound and chance.
export { everySecond, everySince, runPlayClock } from "./beats";
export { after, cancel, every, playTime } from "./clock";
export { GAME_TIMER_A, GAME_TIMER_B, GAME_TIMER_C, GAME_TIMER_D } from "./clock";
export { defer } from "./frame";
export { CLICK_TUNE, playTune, SCORE_TUNE } from "./sound";
export { makeMusic } from "./music.const";
export { playMusic, stopMusic, type Music } from "./music";
export { random, seedStep } from "./random";
export { trace } from "#system";
