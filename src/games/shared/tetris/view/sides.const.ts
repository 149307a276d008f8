// The layouts of every other screen. With two panels, the figures are on the left and the pieces on the right.
// With one, the figures follow the pieces, or on a slim screen stand in a row under the well. With none, both lie
// in a strip under the well.
import {
  BLACK,
  BODY,
  HEIGHT,
  MONO,
  rgb,
  WHITE,
  WIDTH,
  type Area,
  type Box,
  type Part,
} from "espruino-arcade/game";
import {
  captionOver,
  filled,
  layout,
  PANELS,
  previewIn,
  WALL,
  WELL_HEIGHT,
  WELL_WIDTH,
  WELL_X,
  WELL_Y,
  type Layout,
} from "./places.const";
import { IS_SLIM, PREVIEW_CELL } from "./shapes.const";
import { BIG_CELL } from "./skins.const";

const [, BODY_TOP, , BODY_HEIGHT] = BODY;
const CAPTION_INK = MONO ? WHITE : rgb(0, 255, 255);
const CALLOUT_INK = MONO ? WHITE : rgb(255, 255, 0);
const LEFT_WIDTH = WELL_X - WALL;
const RIGHT_X = WELL_X + WELL_WIDTH + WALL + 1;
const RIGHT_WIDTH = WIDTH - RIGHT_X;
const FLOOR_Y = WELL_Y + WELL_HEIGHT;
const ROOM_BELOW = BODY_TOP + BODY_HEIGHT - FLOOR_Y - WALL;

const isRoomy = PANELS > 1 && BODY_HEIGHT >= 160;
/** One panel that is no taller than the well has two columns, so that all of Modern's parts fit. */
const isSquat = PANELS === 1 && ROOM_BELOW < 12;
const CAPTION_ABOVE = isRoomy ? 12 : MONO ? 9 : 10;
/** Where the first figure and the first preview start. */
const PANEL_TOP = BODY_TOP + (isRoomy ? 20 : MONO ? 10 : 14);

const captioned = (area: Area | Box, text: string): Part =>
  captionOver(area, text, CAPTION_INK, CAPTION_ABOVE);

/** On a mono screen a gap sets the walls apart from the cells. A strip leaves no room for a floor. */
function walls(): Part[] {
  const gap = MONO ? 1 : 0;
  const top = Math.max(0, WELL_Y - WALL);
  const floor = PANELS ? WALL : 0;
  return [
    filled(BODY, BLACK),
    [WELL_X - WALL, top, WELL_WIDTH + 2 * WALL, FLOOR_Y + floor - top, WHITE],
    [WELL_X - gap, WELL_Y, WELL_WIDTH + 2 * gap, WELL_HEIGHT + (PANELS ? gap : 0), BLACK],
  ];
}

/** `below` is where the pieces end. */
function figureBoxes(count: number, below: number): Box[] {
  const places = [0, 1, 2].slice(0, count);
  if (IS_SLIM) {
    const width = Math.floor((count > 2 ? WIDTH : RIGHT_X) / count);
    return places.map((place) => [place * width, FLOOR_Y + 17, width, 8, BLACK, WHITE, 1]);
  }
  if (isSquat && count > 2) {
    const half = RIGHT_WIDTH >> 1;
    const box = (x: number, y: number, width: number): Box => [
      RIGHT_X + x,
      below + y,
      width,
      8,
      BLACK,
      WHITE,
      1,
    ];
    return [box(0, 14, RIGHT_WIDTH), box(0, 35, half), box(half, 35, half)];
  }
  if (PANELS < 2)
    return places.map((place) => [RIGHT_X, below + 14 + place * 21, RIGHT_WIDTH, 8, BLACK, WHITE, 1]);
  if (MONO)
    return places.map((place) => [
      0,
      count > 2 ? 10 + place * 22 : 14 + place * 28,
      LEFT_WIDTH,
      8,
      BLACK,
      WHITE,
      1,
    ]);
  return places.map((place) => [0, PANEL_TOP + place * (isRoomy ? 40 : 30), LEFT_WIDTH, 16, BLACK, WHITE, 2]);
}

/** The two lines about a clear go under the well if they can, and otherwise at the foot of a panel. */
function calloutBox(line: number): Box {
  const box = (x: number, y: number, width: number): Box => [x, y, width, 8, BLACK, CALLOUT_INK, 1];
  if (IS_SLIM) return box(line * (WIDTH >> 1), HEIGHT - 9, WIDTH >> 1);
  if (isSquat) return box(RIGHT_X, HEIGHT - 20 + line * 10, RIGHT_WIDTH);
  if (PANELS < 2) return box(0, HEIGHT - 16 + line * 8, RIGHT_X);
  if (ROOM_BELOW >= 12) return box((line * WIDTH) / 2, FLOOR_Y + 6, WIDTH / 2);
  if (MONO) return box(RIGHT_X, 44 + line * 10, RIGHT_WIDTH);
  return box(0, PANEL_TOP + (isRoomy ? 116 : 88) + line * 11, LEFT_WIDTH);
}

const stripBox = (x: number, width: number): Box => [x, FLOOR_Y + 1, width, 7, BLACK, WHITE, 1];
const STRIP_PITCH = 4 * PREVIEW_CELL + 1;
const inStrip = (x: number): Area => [x, FLOOR_Y + 3, 4 * PREVIEW_CELL, 2 * PREVIEW_CELL];

/** For a rule set with one preview, which is `rows` cells high. */
export function onePreview(names: string[], rows: number): () => Layout {
  const [width, height] = [4 * BIG_CELL, rows * BIG_CELL];
  if (!PANELS) {
    const x = WIDTH - STRIP_PITCH;
    return layout(walls(), [stripBox(0, x - 2)], [rows > 2 ? [x, FLOOR_Y, width, height] : inStrip(x)]);
  }
  const top = MONO ? 17 : PANEL_TOP;
  const next: Area = [RIGHT_X + ((RIGHT_WIDTH - width) >> 1), top, width, height];
  const values = figureBoxes(names.length, top + height + 8);
  const captions = values.map((box, place) => captioned(box, names[place]));
  return layout([...walls(), ...captions, captionOver(next, "Next", CAPTION_INK, 12)], values, [next]);
}

export function modernPanels(): () => Layout {
  if (!PANELS) {
    const nextsX = WIDTH - 3 * STRIP_PITCH + 1;
    const xs = [0, 1, 2].map((place) => nextsX + place * STRIP_PITCH).concat(0);
    return layout(walls(), [stripBox(STRIP_PITCH + 1, nextsX - STRIP_PITCH - 2)], xs.map(inStrip));
  }
  const isAiry = PANELS > 1 || IS_SLIM;
  const isHoldBeside = MONO || isSquat;
  const pitch = isAiry ? 3 * PREVIEW_CELL : 2 * PREVIEW_CELL + 3;
  const width = isHoldBeside ? RIGHT_WIDTH >> 1 : RIGHT_WIDTH;
  const nexts = [0, 1, 2].map((place): Area => [RIGHT_X, PANEL_TOP + place * pitch, width, pitch]);
  const holdY = PANEL_TOP + 3 * pitch + (isAiry ? 28 : 12);
  const hold: Area = isHoldBeside
    ? [RIGHT_X + width + 1, PANEL_TOP, width, pitch]
    : [RIGHT_X, holdY, width, pitch];
  const values = figureBoxes(3, isSquat ? PANEL_TOP + 3 * pitch : holdY + pitch);
  const names = ["Next", "Hold", "Score", "Lines", "Level"];
  const captions = [nexts[0], hold, ...values].map((area, index) => captioned(area, names[index]));
  const previews = nexts.concat([hold]).map((area) => previewIn(area, PREVIEW_CELL));
  return layout(walls().concat(captions), values.concat([0, 1].map(calloutBox)), previews);
}
