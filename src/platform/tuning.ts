// The part of `espruino-arcade/game` that may change with any release. index.ts has the part that is promised.
export type { MenuAction } from "./game";
export { DIRECTION_COUNT, LAST_SIDEWAYS, stopRepeat, type Controls } from "./buttons";
export { everySince, runPlayClock } from "./beats";
export {
  DARK,
  EIGHT_COLOURS,
  FOUR_BUTTONS,
  FULL_WIDTH,
  HAS_FRAME,
  LIGHT,
  NARROW,
  SENDS_ROWS,
} from "./device.const";
export { defer } from "./frame";
export { seedStep } from "./random";
export {
  drawScene,
  fill as quickFill,
  label as quickLabel,
  needsPaint,
  openTiles,
  paint as quickPaint,
  present,
  readFile,
  stamp,
  write,
} from "./screen";
export { relabel, zoom } from "./shortcuts";
export { tileAt } from "./tiles";
export type { Part, Stamp, TiledStamp, TilePainter, TileSheet } from "./screen";
export { ACCENT, ACCENT_INK, FACE, INK, PAUSE_WIDTH, TEXT_SCALE, TITLE_HEIGHT } from "./theme.const";

// These serve only *.const.ts files.
export { ARROWS } from "./font.const";
export { cutStrip, madeOnCall, packBits, packBytes, packPalette, pixelsOf } from "./pack.const";
export { PICTURE_FORMAT } from "./picture-file.const";
export { caption, outline, packScene, raised, type Hole } from "./scene.const";
export { doubled, makePixels, packTiles, type Pixels } from "./tiles.const";
