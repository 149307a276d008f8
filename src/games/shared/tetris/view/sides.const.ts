// Classic's and Silver's layouts on every other screen. With two panels, the figures are on the left and the pieces on the right.
// With one, the figures follow the pieces, or on a slim screen stand in a row under the well. With none, both lie
// in a strip under the well.
import { BLACK, BODY, MONO, rgb, WHITE, WIDTH, type Area, type Box, type Part } from "espruino-arcade/game";
import {
  captionOver,
  filled,
  PANELS,
  plan,
  WALL,
  WELL_HEIGHT,
  WELL_WIDTH,
  WELL_X,
  WELL_Y,
  type Plan,
} from "./places.const";
import { IS_SLIM, PREVIEW_CELL } from "./shapes.const";
import { BIG_CELL } from "./skins.const";

const [, BODY_TOP, , BODY_HEIGHT] = BODY;
const CAPTION_INK = MONO ? WHITE : rgb(0, 255, 255);
const LEFT_WIDTH = WELL_X - WALL;
const RIGHT_X = WELL_X + WELL_WIDTH + WALL + 1;
const RIGHT_WIDTH = WIDTH - RIGHT_X;
const FLOOR_Y = WELL_Y + WELL_HEIGHT;

const isRoomy = PANELS > 1 && BODY_HEIGHT >= 160;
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
  const places = [0, 1].slice(0, count);
  if (IS_SLIM) {
    const width = Math.floor(RIGHT_X / count);
    return places.map((place) => [place * width, FLOOR_Y + 17, width, 8, BLACK, WHITE, 1]);
  }
  if (PANELS < 2)
    return places.map((place) => [RIGHT_X, below + 14 + place * 21, RIGHT_WIDTH, 8, BLACK, WHITE, 1]);
  if (MONO) return places.map((place) => [0, 14 + place * 28, LEFT_WIDTH, 8, BLACK, WHITE, 1]);
  return places.map((place) => [0, PANEL_TOP + place * (isRoomy ? 40 : 30), LEFT_WIDTH, 16, BLACK, WHITE, 2]);
}

const stripBox = (x: number, width: number): Box => [x, FLOOR_Y + 1, width, 7, BLACK, WHITE, 1];
const STRIP_PITCH = 4 * PREVIEW_CELL + 1;
const inStrip = (x: number): Area => [x, FLOOR_Y + 3, 4 * PREVIEW_CELL, 2 * PREVIEW_CELL];

/** The preview is `rows` cells high. */
export function onePreview(names: string[], rows: number): Plan {
  const [width, height] = [4 * BIG_CELL, rows * BIG_CELL];
  if (!PANELS) {
    const x = WIDTH - STRIP_PITCH;
    return plan(walls(), [stripBox(0, x - 2)], rows > 2 ? [x, FLOOR_Y, width, height] : inStrip(x));
  }
  const top = MONO ? 17 : PANEL_TOP;
  const next: Area = [RIGHT_X + ((RIGHT_WIDTH - width) >> 1), top, width, height];
  const values = figureBoxes(names.length, top + height + 8);
  const captions = values.map((box, place) => captioned(box, names[place]));
  return plan([...walls(), ...captions, captionOver(next, "Next", CAPTION_INK, 12)], values, next);
}
